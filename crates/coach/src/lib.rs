//! Solvers, computer opponents, hints and reviews.
