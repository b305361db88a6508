//! The schemas of replies about figures, made from those about squares.

use serde_json::{Value, json};
use utoipa::ToSchema;

use super::components::{Components, reference, schema_of};

/// The schema of a reply about a figure, in which a grid is one flat list and a cell is its index.
pub fn schema_in_list<T: ToSchema>(components: &mut Components) -> Value {
    let mut scratch = Components::new();
    let mut whole = schema_of::<T>(&mut scratch);
    flatten_grids(&mut whole, &scratch, components);
    whole
}

/// Copies to `components` all that `value` refers to in `source`, under a new name if it changes. Returns whether it does.
fn flatten_grids(value: &mut Value, source: &Components, components: &mut Components) -> bool {
    let Some(name) = value["$ref"].as_str().and_then(|path| path.rsplit('/').next()).map(str::to_owned) else {
        let parts: Vec<_> = match value {
            Value::Array(items) => items.iter_mut().collect(),
            Value::Object(fields) => fields.values_mut().collect(),
            _ => Vec::new(),
        };
        return parts.into_iter().filter_map(|part| flatten_grids(part, source, components).then_some(())).count() > 0;
    };
    let (mut schema, description) = (source.schemas[&name].clone(), value.get("description").cloned());
    match name.as_str() {
        "Cell" => *value = json!({"description": "An index of `cells`.", "type": "integer", "minimum": 0}),
        "Square" | "PartialSquare" => *value = schema["items"].take(),
        _ => {
            let has_changed = flatten_grids(&mut schema, source, components);
            let name = if has_changed && !name.starts_with("Figure") { format!("Figure{name}") } else { name };
            value["$ref"] = reference(&name)["$ref"].take();
            components.add(&name, schema);
            return has_changed;
        }
    }
    description.into_iter().for_each(|description| value["description"] = description);
    true
}
