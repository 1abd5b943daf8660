//! What the page can ask for. docs/studio.md lists it.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde::Deserialize;
use serde_json::{Value, json};

use super::views::{self, Export, Paint, Text};
use super::{Refusal, Reply, Shared, game, guard, jobs, refusal};
use crate::{gallery, limits, text};

macro_rules! embedded {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("page/", $name)))),*] };
}

const PAGE: &[(&str, &str)] = embedded![
    "index.html",
    "studio.css",
    "text.css",
    "table.css",
    "icon.svg",
    "main.js",
    "api.js",
    "board.js",
    "dom.js",
    "draw.js",
    "editor.js",
    "files.js",
    "play.js",
    "playtest.js",
    "print.js",
    "solve.js",
    "start.js",
    "words.js"
];

/// JSON may spend two bytes on one of the source, and a game's moves come with it.
pub(super) const REQUEST_BYTES: usize = 3 * limits::SOURCE_BYTES;

type Studio = State<Arc<Shared>>;

pub(super) fn all(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/", get(|| async { asset("index.html") }))
        .route("/{name}", get(|Path(name): Path<String>| async move { asset(&name) }))
        .route("/api/folder", get(folder))
        .route("/api/file", get(read_file).put(write_file))
        .route("/api/gallery", get(|| aside(views::gallery)))
        .route("/api/gallery/{name}", get(thumbnail))
        .route("/api/compile", post(compile))
        .route("/api/format", post(|Json(text): Json<Text>| aside(move || views::formatted(&text))))
        .route("/api/paint", post(|Json(paint): Json<Paint>| aside(move || views::painted(&paint))))
        .route("/api/export", post(export))
        .route(
            "/api/position",
            post(|Json(asked): Json<game::Asked>| aside(move || game::position(&asked))),
        )
        .route(
            "/api/jobs",
            post(|State(shared): Studio, Json(order): Json<jobs::Order>| {
                aside(move || shared.jobs.start(order))
            }),
        )
        .route(
            "/api/jobs/{id}",
            get(|State(shared): Studio, Path(id)| aside(move || shared.jobs.look(id)))
                .delete(stop_job),
        )
        .layer(DefaultBodyLimit::max(REQUEST_BYTES))
        .layer(middleware::from_fn(refusal::reword))
        .layer(middleware::from_fn_with_state(shared.clone(), guard::guard))
        .with_state(shared)
}

/// Works on another thread, so that the server never waits.
async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Reply<T> + Send + 'static) -> Reply<T> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Refusal::bug())?
}

async fn aside(work: impl FnOnce() -> Reply<Value> + Send + 'static) -> Reply<Json<Value>> {
    blocking(work).await.map(Json)
}

fn typed(name: &str, body: impl IntoResponse) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("pdf") => "application/pdf",
        _ => "application/json",
    };
    ([(header::CONTENT_TYPE, kind)], body).into_response()
}

fn asset(name: &str) -> Reply<Response> {
    let found = PAGE.iter().find(|(known, _)| *known == name);
    found.map(|&(_, body)| typed(name, body)).ok_or_else(|| Refusal::no_route(&format!("/{name}")))
}

async fn folder(State(shared): Studio) -> Reply<Json<Value>> {
    aside(move || Ok(json!({ "path": shared.folder.path().to_string_lossy(), "files": shared.folder.names(), "first": shared.first }))).await
}

#[derive(Deserialize)]
struct Named {
    name: String,
}

#[derive(Deserialize)]
struct Save {
    name: String,
    source: String,
    stamp: Option<String>,
}

async fn read_file(State(shared): Studio, Query(file): Query<Named>) -> Reply<Json<Value>> {
    aside(move || shared.folder.read(&file.name)).await
}

async fn write_file(State(shared): Studio, Json(save): Json<Save>) -> Reply<Json<Value>> {
    aside(move || shared.folder.write(&save.name, &save.source, save.stamp.as_deref())).await
}

async fn thumbnail(Path(name): Path<String>) -> Reply<Response> {
    let entry = gallery::find(&name).ok_or_else(|| {
        let cause = format!(
            "The gallery has no board called {}. `/api/gallery` lists them.",
            text::quote(&name)
        );
        Refusal(StatusCode::NOT_FOUND, cause)
    })?;
    blocking(|| views::thumbnail(entry)).await.map(|svg| typed("svg", svg))
}

async fn compile(State(shared): Studio, Json(text): Json<Text>) -> Reply<Json<Value>> {
    aside(move || Ok(views::compiled(&text, &shared.fonts))).await
}

async fn export(State(shared): Studio, Json(export): Json<Export>) -> Reply<Response> {
    blocking(move || views::exported(&export, &shared.fonts))
        .await
        .map(|(ending, bytes)| typed(ending, bytes))
}

async fn stop_job(State(shared): Studio, Path(id): Path<u64>) -> Reply<Json<Value>> {
    shared.jobs.stop(id).map(Json)
}
