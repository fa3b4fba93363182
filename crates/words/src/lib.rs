//! The dictionary, the built-in packs, and reading players' word files.
