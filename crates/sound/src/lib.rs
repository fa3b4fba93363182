//! Makes and plays effects and music.
