//! Spacewar's server: it gives out the web page, and stores and relays each room's two tracks. It
//! plays no game itself.

#![warn(missing_docs)]

mod lobby;
mod page;
mod relay;
mod room;

use std::io;
use std::net::TcpListener;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::routing::any;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;

use self::lobby::Lobby;
pub use self::page::find_page;
pub use self::room::{Room, Visit};

/// The year of the game.
pub const PORT: u16 = 1962;

/// Sockets and files that may be open at once, if the system allows so many.
const OPEN_FILES: u64 = 16_384;

/// Serves on a socket until `stop` is ready. With no `page` folder it has rooms only.
pub fn serve(listener: TcpListener, page: Option<PathBuf>, stop: impl Future) -> io::Result<()> {
    rlimit::increase_nofile_limit(OPEN_FILES)?;
    listener.set_nonblocking(true)?;
    let lobby = Arc::new(Lobby::default());
    let routes =
        page::routes(page)?.route("/socket", any(relay::upgrade).with_state(lobby.clone()));
    tokio::runtime::Builder::new_multi_thread().enable_all().build()?.block_on(async {
        let mut listener = tokio::net::TcpListener::from_std(listener)?;
        tokio::spawn(lobby.sweep());
        tokio::spawn(async move {
            // `axum::serve` would wait for ever for a request's head, and keep its socket.
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new())
                .header_read_timeout(Duration::from_secs(20))
                .max_buf_size(32 << 10);
            loop {
                let (stream, _) = axum::serve::Listener::accept(&mut listener).await;
                stream.set_nodelay(true).ok();
                let service = TowerToHyperService::new(routes.clone());
                tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
            }
        });
        stop.await;
        Ok(())
    })
}
