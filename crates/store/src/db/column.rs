//! How the games' types are written in a column.

use rusqlite::ToSql;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// A value that is stored as JSON.
pub(super) struct Json<T>(pub(super) T);

/// A value whose JSON is a string, such as an id or a name, stored as that string.
pub(super) struct Text<T>(pub(super) T);

fn unwritable(error: serde_json::Error) -> rusqlite::Error {
    rusqlite::Error::ToSqlConversionFailure(error.into())
}

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self, to: Assign<'_>) -> rusqlite::Result<()> {
        serde_json::to_string(&self.0).map_err(unwritable)?.to_sql(to)
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

impl<T: Serialize> ToSql for Text<T> {
    fn to_sql(&self, to: Assign<'_>) -> rusqlite::Result<()> {
        let text = serde_json::to_value(&self.0).and_then(serde_json::from_value::<String>);
        text.map_err(unwritable)?.to_sql(to)
    }
}

impl<T: DeserializeOwned> FromSql for Text<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_value(Value::from(value.as_str()?)).map(Self).map_err(FromSqlError::other)
    }
}

/// A length of time as whole milliseconds.
pub(super) struct Millis(pub(super) std::time::Duration);

impl ToSql for Millis {
    fn to_sql(&self, to: Assign<'_>) -> rusqlite::Result<()> {
        u32::try_from(self.0.as_millis()).unwrap_or(u32::MAX).to_sql(to)
    }
}

impl FromSql for Millis {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        u32::column_result(value).map(|ms| Self(std::time::Duration::from_millis(ms.into())))
    }
}
