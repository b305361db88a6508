//! The OpenAPI document: what the handlers declare, and the conventions that they all share.

use serde_json::{Map, Value, json};
use utoipa::OpenApi;

use super::error::{PROBLEM_JSON, ProblemDetails};
use super::output::Format;
use super::{routes, schemas};
use crate::grid::Number;
use crate::model::{Kind, Values};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "loshu",
        description = "Build, check, complete and count magic squares.\n\n\
            A grid is an array of rows, and `null` is an empty cell. A cell is `[row, col]`, from 0. Numbers are \
            exact: a fraction is a string such as `\"3/4\"`. A body is a JSON object, a bare array of rows, or a grid \
            as text, with any `Content-Type`. Options go in the query or in the object, and an unknown one is a 400. \
            Any square or puzzle that is returned can be sent back as a body."
    ),
    components(schemas(ProblemDetails, Number, Kind, Values, schemas::SentGrid))
)]
struct Base;

pub fn openapi_json() -> String {
    let mut api = Base::openapi();
    api.info.license = None;
    api.merge(routes::api().into_openapi());
    let mut document = json!(api);
    let paths = document["paths"].as_object_mut().into_iter().flat_map(Map::values_mut);
    for operation in paths.filter_map(Value::as_object_mut).flat_map(Map::values_mut) {
        describe_formats(operation);
        describe_body(operation);
        describe_errors(operation);
    }
    format!("{document:#}\n")
}

fn query_parameters(operation: &Value) -> impl Iterator<Item = &Value> {
    operation["parameters"].as_array().into_iter().flatten().filter(|parameter| parameter["in"] == "query")
}

/// Each value of `format` is a media type that the reply may have.
fn describe_formats(operation: &mut Value) {
    let parameter = query_parameters(operation).find(|parameter| parameter["name"] == "format");
    let formats =
        parameter.and_then(|format| serde_json::from_value::<Vec<Format>>(format["schema"]["enum"].clone()).ok());
    for format in formats.into_iter().flatten().filter(|&format| format != Format::Json) {
        let schema = if format == Format::Pdf {
            json!({"type": "string", "format": "binary"})
        } else {
            json!({"type": "string"})
        };
        operation["responses"]["200"]["content"][format.media_type()]["schema"] = schema;
    }
}

/// Each query parameter of a POST may be a field of its body instead.
fn describe_body(operation: &mut Value) {
    if operation.get("requestBody").is_none() {
        return;
    }
    let schema = |name: &str| json!({"$ref": format!("#/components/schemas/{name}")});
    let mut fields = json!({
        "grid": schema("SentGrid"),
        "order": {"type": "integer", "minimum": 1, "maximum": crate::grid::MAX_ORDER, "description": "For a blank grid."},
    });
    for parameter in query_parameters(operation) {
        let name = parameter["name"].as_str().unwrap_or_default();
        let declared = parameter.get("schema").unwrap_or(&parameter["content"]["application/json"]["schema"]);
        fields[name] = match name {
            "values" if declared["type"] == "string" => schema("Values"),
            "sum" => schema("Number"),
            _ => declared.clone(),
        };
        fields[name]["description"] = parameter.get("description").cloned().unwrap_or_else(|| name.into());
    }
    let content = &mut operation["requestBody"]["content"];
    content["application/json"]["schema"] =
        json!({"anyOf": [{"type": "object", "properties": fields}, schema("SentGrid")]});
    content["text/plain"] = json!({"schema": {"type": "string"}});
}

fn describe_errors(operation: &mut Value) {
    let (has_options, has_body) = (operation.get("parameters").is_some(), operation.get("requestBody").is_some());
    let has_path = operation["parameters"].as_array().into_iter().flatten().any(|parameter| parameter["in"] == "path");
    for (status, applies, description) in [
        ("400", has_options, "The request cannot be read."),
        ("404", has_path, "There is no such thing."),
        ("408", has_body, "The body came too slowly."),
        ("413", has_body, "The body is too large."),
        ("422", has_options, "The request is impossible, or past a limit."),
        ("503", true, "The service is busy. Try again after `Retry-After` seconds."),
    ] {
        if applies {
            let response = &mut operation["responses"][status];
            if response["description"].is_null() {
                response["description"] = description.into();
            }
            response["content"] = json!({PROBLEM_JSON: {"schema": {"$ref": "#/components/schemas/ProblemDetails"}}});
        }
    }
    if has_options {
        // hyper refuses these before any of our code sees the request.
        operation["responses"]["414"] = json!({"description": "The URI is over 64 KiB."});
        operation["responses"]["431"] = json!({"description": "The URI and the headers are over 64 KiB."});
    }
}
