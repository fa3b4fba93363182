//! Ridge regression for values that are sums of a few weights, by conjugate gradients.

const STEPS: usize = 150;

/// Measurements of one sum of weights.
pub(super) struct Observation {
    /// The places of the weights.
    pub(super) terms: Vec<u16>,
    /// How many measurements there were.
    pub(super) count: f64,
    /// What they add up to.
    pub(super) sum: f64,
}

/// The weights with the least squared error, where each also counts as measured zero `ridge` times.
pub(super) fn fit(observations: &[Observation], weights: usize, ridge: f64) -> Vec<f64> {
    let spread = |mut onto: Vec<f64>, amount: &dyn Fn(&Observation) -> f64| {
        for observation in observations {
            let amount = amount(observation);
            observation.terms.iter().for_each(|&term| onto[usize::from(term)] += amount);
        }
        onto
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let counts = spread(vec![ridge; weights], &|observation| observation.count);
    let mut error = spread(vec![0.0; weights], &|observation| observation.sum);
    let (mut found, mut direction, mut last_size) = (vec![0.0; weights], vec![0.0; weights], 1.0);
    for _ in 0..STEPS {
        let scaled: Vec<f64> =
            error.iter().zip(&counts).map(|(error, count)| error / count).collect();
        let size = dot(&error, &scaled);
        if size < f64::EPSILON {
            break;
        }
        direction
            .iter_mut()
            .zip(scaled)
            .for_each(|(way, new)| *way = new + *way * size / last_size);
        let effect = spread(direction.iter().map(|way| way * ridge).collect(), &|observation| {
            let terms = observation.terms.iter().map(|&term| direction[usize::from(term)]);
            observation.count * terms.sum::<f64>()
        });
        let step = size / dot(&direction, &effect);
        found.iter_mut().zip(&direction).for_each(|(weight, way)| *weight += step * way);
        error.iter_mut().zip(effect).for_each(|(error, effect)| *error -= step * effect);
        last_size = size;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_weights_behind_exact_sums() {
        let sums: [(&[u16], f64); 3] = [(&[0, 1], 1.0), (&[1, 1, 2], 1.0), (&[0, 2], 8.0)];
        let observe = |(terms, value): (&[u16], f64)| Observation {
            terms: terms.into(),
            count: 4.0,
            sum: 4.0 * value,
        };
        let found = fit(&sums.map(observe), 3, 1e-9);
        assert_eq!(Vec::from_iter(found.iter().map(|weight| weight.round())), [3.0, -2.0, 5.0]);
    }
}
