//! The named schemas of the OpenAPI document, and the ways to refer to them.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use utoipa::ToSchema;

/// The named schemas that others refer to.
#[derive(Default)]
pub struct Components {
    pub schemas: BTreeMap<String, Value>,
    /// Each as it was added, before any field was set in it by hand.
    originals: BTreeMap<String, Value>,
}

impl Components {
    pub fn add(&mut self, name: &str, schema: Value) {
        let original = self.originals.insert(name.into(), schema.clone());
        debug_assert!(original.is_none_or(|original| original == schema), "two schemas are named {name}");
        self.schemas.insert(name.into(), schema);
    }

    /// The fields of `T` itself. In a reply with flattened parts, they come last.
    pub fn own_properties<T: ToSchema>(&mut self) -> &mut Value {
        let schema = self.schemas.entry(T::name().into()).or_default();
        match schema["allOf"].as_array().map(Vec::len) {
            Some(parts) => &mut schema["allOf"][parts - 1]["properties"],
            None => &mut schema["properties"],
        }
    }
}

pub fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

pub fn list_of(items: Value) -> Value {
    json!({"type": "array", "items": items})
}

/// A reference to `T`, which is added to `components` with all that it refers to.
pub fn schema_of<T: ToSchema>(components: &mut Components) -> Value {
    let mut schemas = vec![(T::name().into_owned(), T::schema())];
    T::schemas(&mut schemas);
    for (name, schema) in schemas {
        components.add(&name, json!(schema));
    }
    reference(&T::name())
}
