//! The studio's server and its guards. `tests/browser/` has the page.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::support::{Desk, Running};

struct Server {
    desk: Desk,
    host: String,
    _process: Running,
}

impl Server {
    fn new() -> Self {
        let desk = Desk::new();
        desk.write("work/a.board", "layout square 7 x 6\r\n");
        desk.write("work/notes.txt", "private");
        desk.write("outside.board", "private");
        let mut process = desk.start(&["studio", "work", "--no-open", "--port", "0", "--json"]);
        let line = BufReader::new(process.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let url = serde_json::from_str::<Value>(&line).unwrap()["url"].as_str().unwrap().to_owned();
        Self { desk, host: url.strip_prefix("http://").unwrap().trim_end_matches('/').to_owned(), _process: process }
    }

    fn raw(&self, request: &str, headers: &str, body: &str) -> (u16, Value) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head = format!(
            "{request} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: {}",
            body.len()
        );
        // The server may refuse, and hang up, before all is sent.
        let _ = stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes());
        let mut reply = Vec::new();
        let _ = stream.read_to_end(&mut reply);
        let reply = String::from_utf8(reply).unwrap();
        (
            reply[9..12].parse().unwrap(),
            serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap_or_default(),
        )
    }

    fn ask(&self, request: &str, body: &Value) -> (u16, Value) {
        self.raw(
            request,
            &format!("Host: {}", self.host),
            &if body.is_null() { String::new() } else { body.to_string() },
        )
    }
}

#[test]
fn it_answers_only_its_own_page() {
    let server = Server::new();
    assert!(server.host.starts_with("127.0.0.1:"));
    let own = format!("Host: {}", server.host);
    let status = |headers: &str| server.raw("GET /api/folder", headers, "").0;
    assert_eq!(status(&format!("{own}\r\nOrigin: http://{}", server.host)), 200);
    for foreign in ["Origin: http://other.example", "Origin: null", "Sec-Fetch-Site: cross-site"] {
        assert_eq!(status(&format!("{own}\r\n{foreign}")), 403, "{foreign}");
    }
    assert_eq!(status(&own.replace("127.0.0.1", "other.example")), 403);
    assert_eq!(server.ask("POST /api/compile", &json!({ "source": "#".repeat(3 << 20) })).0, 413);
}

#[test]
fn it_touches_only_board_files_in_its_folder() {
    let server = Server::new();
    let outside = server.desk.path("outside.board");
    #[cfg(unix)]
    for (target, link) in
        [("../outside.board", "work/link.board"), ("..", "work/up"), ("notes.txt", "work/notes.board")]
    {
        std::os::unix::fs::symlink(target, server.desk.path(link)).unwrap();
    }
    let links = ["link.board", "up/outside.board", "up/new.board", "notes.board"].into_iter().filter(|_| cfg!(unix));
    for name in ["notes.txt", "../outside.board", outside.to_str().unwrap(), ".hidden.board"].into_iter().chain(links) {
        assert_eq!(server.ask(&format!("GET /api/file?name={name}"), &Value::Null).0, 403, "{name}");
        assert_eq!(server.ask("PUT /api/file", &json!({ "name": name, "source": "x" })).0, 403, "{name}");
    }
    assert_eq!(server.ask("GET /api/folder", &Value::Null).1["files"], json!(["a.board"]));
}

#[test]
fn it_saves_only_over_what_the_page_has_seen() {
    let server = Server::new();
    let stamp = server.ask("GET /api/file?name=a.board", &Value::Null).1["stamp"].clone();
    let save = |source, stamp: &Value| {
        server.ask("PUT /api/file", &json!({ "name": "a.board", "source": source, "stamp": stamp })).0
    };
    assert_eq!([save("new\n", &Value::Null), save("first\n", &stamp), save("second\n", &stamp)], [409, 200, 409]);
    assert_eq!(server.desk.read("work/a.board"), "first\r\n");
}

#[test]
fn it_answers_while_a_search_runs_and_the_search_can_be_stopped() {
    let (server, source) = (Server::new(), totike::gallery::find("totike-outward").unwrap().source);
    let job =
        format!("/api/jobs/{}", server.ask("POST /api/jobs", &json!({ "task": "solve", "source": source })).1["id"]);
    assert_eq!(server.ask("POST /api/compile", &json!({ "source": source })).1["ok"], true);
    let look = || server.ask(&format!("GET {job}"), &Value::Null).1;
    assert_eq!(look()["done"], false);
    server.ask(&format!("DELETE {job}"), &Value::Null);
    assert_eq!(std::iter::repeat_with(look).find(|news| news["done"] == true).unwrap()["result"]["value"], "unknown");
}
