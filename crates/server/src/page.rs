//! Giving out the files of the web folder, and no others.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use percent_encoding::percent_decode_str;
use tower_http::services::ServeDir;

const INDEX: &str = "index.html";

const NO_PAGE: &str = "This Spacewar server has rooms but no web page.\n\n\
    To play, give this link to the desktop program: spacewar join LINK\n\
    To add the page, whoever runs the server can run `cargo xtask web` and start it again.\n";

/// The folder `web` beside the running program, as in a package, or beside its folder, as in a checkout.
pub fn find_page() -> Option<PathBuf> {
    let program = std::env::current_exe().and_then(|path| path.canonicalize()).ok()?;
    let places = program.ancestors().skip(1).take(2).map(|folder| folder.join("web"));
    places.into_iter().find(|folder| folder.join("spacewar_bg.wasm").is_file())
}

pub fn routes(folder: Option<PathBuf>) -> io::Result<Router> {
    let Some(folder) = folder else {
        return Ok(Router::new().fallback((StatusCode::NOT_FOUND, NO_PAGE)));
    };
    let folder: Arc<Path> = folder.canonicalize()?.into();
    let files = ServeDir::new(&folder).precompressed_gzip();
    Ok(Router::new().fallback_service(files).layer(from_fn_with_state(folder, guard)))
}

/// `ServeDir` refuses `..`, but it would follow a link out of the folder.
async fn guard(State(folder): State<Arc<Path>>, request: Request, next: Next) -> Response {
    let asked = percent_decode_str(request.uri().path()).decode_utf8_lossy();
    let path = folder.join(asked.trim_start_matches('/'));
    let file = if path.is_dir() { path.join(INDEX) } else { path };
    let escapes = |path: &Path| path.canonicalize().is_ok_and(|real| !real.starts_with(&folder));
    if asked.contains('\\')
        || asked.contains("/.")
        || escapes(&file)
        || escapes(&file.with_added_extension("gz"))
    {
        return StatusCode::NOT_FOUND.into_response();
    }
    let mut response = next.run(request).await;
    // A room's name is a secret, and a page that is out of date may not match the server.
    for (name, value) in [
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
