//! Running the server inside the game, for the local network.

use std::io;
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::thread;
use std::time::Duration;

use spacewar_server::{PORT, find_page, serve};
use tokio::sync::oneshot;

use crate::host::Server;

/// How long it runs on after the host has left, so that the others hear of that.
const FAREWELL: Duration = Duration::from_secs(3);

pub fn start() -> io::Result<Server> {
    let listen = |port| TcpListener::bind((Ipv4Addr::UNSPECIFIED, port));
    let listener = listen(PORT).or_else(|_| listen(0))?;
    let (port, page, (running, dropped)) =
        (listener.local_addr()?.port(), find_page(), oneshot::channel::<()>());
    let at = |host: Ipv4Addr| format!("http://{host}:{port}/");
    let server = Server {
        page: at(Ipv4Addr::LOCALHOST),
        shared_page: at(own_address()?),
        has_page: page.is_some(),
        running: Some(Box::new(running)),
    };
    let stop = async {
        dropped.await.ok();
        tokio::time::sleep(FAREWELL).await;
    };
    thread::Builder::new().spawn(move || serve(listener, page, stop))?;
    Ok(server)
}

/// Home routers give out 192.168, and containers 172, so the first is the likeliest to be the real network.
fn own_address() -> io::Result<Ipv4Addr> {
    let live = if_addrs::get_if_addrs()?.into_iter().filter(|interface| interface.is_oper_up());
    let addresses = live.filter_map(|interface| {
        if let IpAddr::V4(address) = interface.ip() { Some(address) } else { None }
    });
    let unlikeliness = |it: &Ipv4Addr| {
        (it.is_loopback(), it.is_link_local(), it.octets()[0] != 192, it.octets()[0] == 172)
    };
    Ok(addresses.min_by_key(unlikeliness).unwrap_or(Ipv4Addr::LOCALHOST))
}
