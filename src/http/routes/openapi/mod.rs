//! The OpenAPI document, made from the routes and their jobs.

mod examples;
mod inline;
mod responses;

use serde_json::{Value, json};

use super::health;
use super::table::{ROUTES, Route};
use crate::jobs::{CELLS, Components, Format, GRIDS, Input, Interface, Spec, Syntax, reference};

const DESCRIPTION: &str = "Build, check, complete and count magic squares.\n\n\
    A grid is an array of rows, and `null` is an empty cell. A cell is `[row, col]`, from 0. Numbers are exact: a \
    fraction is a string such as `\"3/4\"`. A body is a JSON object, a bare array of rows, or a grid as text, with any \
    `Content-Type`. Options go in the query or in the object, and an unknown one is a 400. Any square or puzzle that \
    is returned can be sent back as a body.\n\n\
    `timeout_ms` includes time in the queue. Unless the operator set others, its default is 5,000 and its cap 60,000. \
    A URI and headers of over 64 KiB get a bare 414 or 431.";

pub fn openapi_json() -> String {
    let mut components = Components::new();
    let mut paths = json!({});
    for route in ROUTES {
        paths[route.path][if route.job.takes_body() { "post" } else { "get" }] = operation(route, &mut components);
    }
    for (path, mut operation, content) in health::operations(&mut components) {
        operation["responses"] = responses::of_status(content, &mut components);
        paths[path]["get"] = operation;
    }
    let mut document = json!({
        "openapi": "3.1.0",
        "info": {"title": "loshu", "version": env!("CARGO_PKG_VERSION"), "description": DESCRIPTION},
        "paths": paths,
        "components": {"schemas": components.schemas, "headers": responses::headers()},
    });
    inline::inline(&mut document, &components);
    format!("{document:#}\n")
}

fn operation(route: &Route, components: &mut Components) -> Value {
    let Route { job, id, tag, .. } = route;
    let mut parameters: Vec<_> = job.options().map(|spec| parameter(spec, "query", route)).collect();
    let note = if route.is_long { " `timeout_ms` defaults to the cap." } else { "" };
    let mut operation = json!({
        "operationId": id, "tags": [tag], "summary": job.summary, "description": format!("{}{note}", job.details),
        "responses": responses::of_route(route, components),
    });
    match job.input {
        Input::None => {}
        Input::Argument(spec) => parameters.insert(0, parameter(spec, "path", route)),
        Input::Grid { example } => {
            operation["requestBody"] = request_body(route, "grid", reference("SentGrid"), example)
        }
        Input::Figure { example } => {
            operation["requestBody"] = request_body(route, CELLS, reference("SentCells"), example);
        }
        Input::Grids { example } => {
            let list = json!({"type": "array", "items": reference("SentGrid")});
            operation["requestBody"] = request_body(route, GRIDS, list, example);
        }
    }
    operation["parameters"] = parameters.into();
    operation
}

fn parameter(spec: Spec, place: &str, route: &Route) -> Value {
    let mut parameter =
        json!({"name": spec.name, "in": place, "required": spec.is_required, "description": help(spec, route)});
    let holder = match spec.syntax {
        Syntax::List(_) => &mut parameter["content"]["application/json"],
        _ => &mut parameter,
    };
    holder["schema"] = schema(spec, route);
    match (spec.syntax, spec.example) {
        (Syntax::Integer, Some(example)) => holder["example"] = json!(example.parse::<u64>().ok()),
        // Swagger UI always sends a list, and makes one up if there is no example. So it has to agree with the body's.
        (Syntax::List(_), _) => holder["example"] = in_example_body(spec, route).unwrap_or(json!([])),
        (_, None) => {}
        (_, Some(example)) => holder["example"] = example.into(),
    }
    parameter
}

fn in_example_body(spec: Spec, route: &Route) -> Option<Value> {
    serde_json::from_str::<Value>(route.job.input.example_body()?).ok()?.get(spec.name).cloned()
}

fn help(spec: Spec, route: &Route) -> String {
    let (Syntax::Format, Some(default)) = (spec.syntax, route.job.formats(Interface::Http).next()) else {
        return spec.help.into();
    };
    let more = if route.negotiates { ", or what `Accept` asks for" } else { "" };
    let empty =
        if route.negotiates && default != Format::Ndjson { ". With nothing to show, the reply is JSON" } else { "" };
    format!("{} The default is `{}`{more}{empty}.", spec.help, default.name())
}

/// An option's schema in a query.
fn schema(spec: Spec, route: &Route) -> Value {
    match spec.syntax {
        Syntax::Switch => json!({"type": "boolean"}),
        Syntax::Integer => match spec.bounds.unwrap_or((0, u64::MAX)) {
            (least, u64::MAX) => json!({"type": "integer", "format": "int64", "minimum": least}),
            (least, most) if most > i32::MAX as u64 => {
                json!({"type": "integer", "format": "int64", "minimum": least, "maximum": most})
            }
            (least, most) => json!({"type": "integer", "minimum": least, "maximum": most}),
        },
        Syntax::Choice(names) => json!({"type": "string", "enum": names()}),
        Syntax::Format => {
            json!({"type": "string", "enum": Vec::from_iter(route.job.formats(Interface::Http).map(Format::name))})
        }
        Syntax::TextOr(_) => json!({"type": "string"}),
        Syntax::Text(schema) | Syntax::List(schema) => schema(),
    }
}

/// Each option may be a field of the body instead.
fn request_body(route: &Route, field: &str, content: Value, example: &str) -> Value {
    let mut fields = json!({field: content});
    for spec in route.job.options() {
        fields[spec.name] = if let Syntax::TextOr(name) = spec.syntax { reference(name) } else { schema(spec, route) };
        fields[spec.name]["description"] = help(spec, route).into();
    }
    let example: Value = serde_json::from_str(example).expect("an example is JSON");
    let schema = json!({"anyOf": [{"type": "object", "properties": fields}, content]});
    let text = json!({"schema": {"type": "string"}, "example": examples::text_body(&example)});
    json!({"required": true, "content": {"application/json": {"schema": schema, "example": example}, "text/plain": text}})
}
