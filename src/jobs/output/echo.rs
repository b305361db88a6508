//! What a reply owes to the way that its request was written, whichever job made it.

use serde_json::{Value, json};
use utoipa::ToSchema;

use super::components::{Components, reference, schema_of};
use super::format::Format;
use super::large_integers::LargeIntegers;
use super::reply::{Body, Reply};
use crate::grid::read::{Warning, WarningCode};

#[derive(Clone, Default)]
pub struct Echo {
    pub warnings: Vec<Warning>,
    pub large_integers: LargeIntegers,
}

impl Echo {
    pub fn add_to(self, mut reply: Reply) -> Reply {
        let lines =
            || self.warnings.iter().map(|warning| format!("Warning: {}\n", warning.message)).collect::<String>();
        match &mut reply.body {
            Body::Bytes(json) if matches!(reply.format, Format::Json | Format::Ndjson) => {
                self.large_integers.restore(json);
                if !self.warnings.is_empty() {
                    let end = json.trim_ascii_end().len() - 1;
                    json.splice(end..end, format!(r#","warnings":{}"#, json!(self.warnings)).bytes());
                }
            }
            Body::Bytes(words) if reply.is_report => words.extend(lines().bytes()),
            _ => reply.remark += &lines(),
        }
        reply
    }
}

/// The schema of a reply to a grid: `T` with `warnings`.
pub fn schema_with_warnings<T: ToSchema>(components: &mut Components) -> Value {
    let whole = schema_of::<T>(components);
    let warning = json!({
        "type": "object", "required": ["code", "message"],
        "properties": {"code": reference("WarningCode"), "message": {"type": "string"}},
    });
    components.add("Warning", warning);
    components.add("WarningCode", json!({"type": "string", "enum": WarningCode::ALL}));
    components.own_properties::<T>()["warnings"] = json!({
        "description": "Present when the input was read one way, and may have been meant another.",
        "type": "array", "items": reference("Warning"),
    });
    whole
}
