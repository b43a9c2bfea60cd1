//! The real server, on a port of this machine.

use std::fs;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::PathBuf;

use spacewar_net::{FromServer, ToServer};
use tungstenite::Message;

use crate::guards::hello;

fn start(page: Option<PathBuf>) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(|| spacewar_server::serve(listener, page, std::future::pending::<()>()));
    address
}

fn get(server: SocketAddr, path: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(server).unwrap(), String::new());
    write!(stream, "GET {path} HTTP/1.0\r\nAccept-Encoding: gzip\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn no_file_beyond_the_web_folder_is_given_out() {
    let home = tempfile::tempdir().unwrap();
    let (web, secret) = (home.path().join("web"), home.path().join("secret"));
    fs::create_dir(&web)
        .and(fs::write(web.join("index.html"), "the page"))
        .and(fs::write(&secret, "SECRET"))
        .unwrap();
    #[cfg(unix)]
    for (link, to) in [("link", &*secret), ("zipped.gz", &secret), ("up", home.path())] {
        std::os::unix::fs::symlink(to, web.join(link)).unwrap();
    }
    let server = start(Some(web));
    assert!(get(server, "/?room=x").ends_with("the page"));
    for path in [
        "/../secret",
        "/%2e%2e/secret",
        "/..%2fsecret",
        "/link",
        "/l%69nk",
        "/zipped",
        "/up/secret",
        &format!("/{}", secret.display()),
    ] {
        assert!(get(server, path).starts_with("HTTP/1.0 404"), "{path}");
    }
}

#[test]
fn a_server_with_no_page_says_how_to_add_it() {
    assert!(get(start(None), "/?room=x").contains("cargo xtask web"));
}

#[test]
fn a_bad_message_ends_its_own_connection_and_no_other() {
    let server = start(None);
    let open = |first: Message| {
        let (mut socket, _) = tungstenite::connect(format!("ws://{server}/socket")).unwrap();
        socket.send(first).ok();
        socket
            .read()
            .ok()
            .filter(Message::is_binary)
            .map(|answer| FromServer::decode(&answer.into_data()).unwrap())
    };
    assert!(matches!(open(Message::text("hello")), Some(FromServer::Refused(_))));
    assert!(matches!(
        open(Message::binary(ToServer::Leave.encode())),
        Some(FromServer::Refused(_))
    ));
    assert_eq!(open(Message::binary(vec![0; 1 << 20])), None);
    assert!(matches!(
        open(Message::binary(ToServer::Hello(hello(1)).encode())),
        Some(FromServer::Welcome { .. })
    ));
}
