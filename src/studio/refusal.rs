//! Why a request was not done. Every refusal leaves the server as `{"error": "A sentence."}`.

use axum::Json;
use axum::extract::Request;
use axum::http::{Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::routes::REQUEST_BYTES;
use crate::{Diagnostic, text};

/// A status, and words for the user.
pub(super) struct Refusal(pub StatusCode, pub String);

pub(super) type Reply<T> = Result<T, Refusal>;

impl Refusal {
    pub fn unfit(cause: impl ToString) -> Self {
        let mut sentence = text::capitalise(&cause.to_string());
        if !sentence.ends_with(['.', '?', '…']) {
            sentence.push('.');
        }
        Self(StatusCode::UNPROCESSABLE_ENTITY, sentence)
    }

    pub fn no_route(path: &str) -> Self {
        Self(
            StatusCode::NOT_FOUND,
            format!("The studio has nothing at {}. Its page is at `/`.", text::quote(path)),
        )
    }

    pub fn bug() -> Self {
        let cause = "This has met a bug in totike. Your text is kept; the studio's terminal has the details.";
        Self(StatusCode::INTERNAL_SERVER_ERROR, cause.to_owned())
    }
}

impl<T: Into<Diagnostic>> From<T> for Refusal {
    fn from(fault: T) -> Self {
        Self::unfit(fault.into())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(json!({ "error": self.1 }))).into_response()
    }
}

/// Puts the framework's own refusals, which are plain text or empty, into the same form.
pub(super) async fn reword(request: Request, next: Next) -> Response {
    let method = request.method().clone();
    let path = request.uri().path().to_owned();
    let response = next.run(request).await;
    let status = response.status();
    let is_json =
        response.headers().get(header::CONTENT_TYPE).is_some_and(|kind| kind == "application/json");
    if is_json || !(status.is_client_error() || status.is_server_error()) {
        return response;
    }
    let said = axum::body::to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
    let said = String::from_utf8_lossy(&said);
    // What precedes the colon is the framework's word for the step that failed.
    let detail = text::shorten(said.split_once(": ").map_or(&said, |(_, detail)| detail), 200);
    let cause = match status {
        StatusCode::NOT_FOUND => return Refusal::no_route(&path).into_response(),
        StatusCode::METHOD_NOT_ALLOWED => {
            let method = text::quote(method.as_str());
            format!(
                "{} does not take {method}. The header `Allow` lists what it takes.",
                text::quote(&path)
            )
        }
        StatusCode::PAYLOAD_TOO_LARGE => {
            format!(
                "The request has more than {} MiB. Make the board's text shorter.",
                REQUEST_BYTES >> 20
            )
        }
        StatusCode::UNSUPPORTED_MEDIA_TYPE => {
            "Send JSON, with the header `Content-Type: application/json`.".to_owned()
        }
        StatusCode::UNPROCESSABLE_ENTITY => {
            format!("The request's fields do not fit {}: {detail}.", text::quote(&path))
        }
        _ if matches!(method, Method::POST | Method::PUT) => {
            format!("The request's body cannot be read as JSON: {detail}.")
        }
        _ => format!(
            "A value in the path or query of {} is missing or wrong: {detail}.",
            text::quote(&path)
        ),
    };
    Refusal(status, cause).into_response()
}
