//! The database, its backups, and game files.
