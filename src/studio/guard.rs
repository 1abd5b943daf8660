//! Keeps other web pages away from the studio, and the studio's page away from all else.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::{Refusal, Shared};

const POLICY: &str = "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; \
                      form-action 'none'; frame-ancestors 'none'";

pub(super) async fn guard(
    State(shared): State<Arc<Shared>>,
    request: Request,
    next: Next,
) -> Response {
    let is_own = {
        let sent = |name: &str| {
            request.headers().get(name).map(|value| value.to_str().unwrap_or_default())
        };
        // Another name that merely resolves to this machine would let its site read the answers.
        let host = sent("host").filter(|host| {
            ["127.0.0.1", "localhost"].iter().any(|name| *host == format!("{name}:{}", shared.port))
        });
        let is_from_elsewhere = matches!(sent("sec-fetch-site"), Some("cross-site" | "same-site"))
            && request.uri().path() != "/";
        host.is_some_and(|host| {
            sent("origin").is_none_or(|origin| origin == format!("http://{host}"))
        }) && !is_from_elsewhere
    };
    let mut response = if is_own {
        next.run(request).await
    } else {
        let cause = format!(
            "The studio answers only its own page. Open http://127.0.0.1:{}/.",
            shared.port
        );
        Refusal(StatusCode::FORBIDDEN, cause).into_response()
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
