//! Keeps other web pages away from the studio, and the studio's page away from all else.

use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::messages::messages;
use crate::studio::refusal::{Refusal, Status};

const POLICY: &str = "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

messages! {
    enum StudioGuard {
        Foreign { port: u16 },
    }
}

pub(super) async fn refuse_foreign(
    State(port): State<u16>,
    request: Request,
    next: Next,
) -> Response {
    if is_from_own_page(&request, port) {
        return next.run(request).await;
    }
    Refusal::new(Status::Forbidden, StudioGuard::Foreign { port }).into_response()
}

fn is_from_own_page(request: &Request, port: u16) -> bool {
    let sent = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let host = sent("host").unwrap_or_default();
    // Another name that merely resolves to this machine would let its site read the answers.
    let is_own_host =
        ["127.0.0.1", "localhost"].iter().any(|name| host == format!("{name}:{port}"));
    let is_own_origin = sent("origin").is_none_or(|origin| origin == format!("http://{host}"));
    let is_from_other_site = matches!(sent("sec-fetch-site"), Some("cross-site" | "same-site"));
    // Any site may link to the page itself.
    is_own_host && is_own_origin && (!is_from_other_site || request.uri().path() == "/")
}

pub(super) async fn confine_page(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
