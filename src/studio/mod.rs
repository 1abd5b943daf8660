//! The studio's server. The page draws and takes clicks; every rule runs here.

#![allow(clippy::disallowed_methods)]

mod folder;
mod game;
mod guard;
mod jobs;
mod refusal;
mod routes;
mod views;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::Arc;

use folder::Folder;
use jobs::Jobs;
use refusal::{Refusal, Reply};

use crate::SheetFont;

pub(crate) struct Studio {
    listener: TcpListener,
    shared: Arc<Shared>,
}

struct Shared {
    folder: Folder,
    /// The file to show first.
    first: Option<String>,
    port: u16,
    /// For the sheets, beside the built-in one.
    fonts: Vec<SheetFont>,
    jobs: Jobs,
}

impl Studio {
    /// The usual port comes first, because the browser keeps drafts by address.
    const PORTS: [u16; 4] = [7878, 7879, 7880, 0];

    /// Listens on this machine only. `first` is a file in the folder, which need not exist yet.
    pub fn bind(
        folder: &Path,
        first: Option<String>,
        port: Option<u16>,
        fonts: Vec<SheetFont>,
    ) -> io::Result<Self> {
        let ports = port.map_or(Self::PORTS.to_vec(), |port| vec![port]);
        let listener = TcpListener::bind(
            &ports.into_iter().map(|port| (Ipv4Addr::LOCALHOST, port).into()).collect::<Vec<_>>()[..],
        )?;
        let shared = Shared {
            folder: Folder::new(folder)?,
            first,
            port: listener.local_addr()?.port(),
            fonts,
            jobs: Jobs::default(),
        };
        Ok(Self { listener, shared: Arc::new(shared) })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/", self.shared.port)
    }

    /// Until the program is ended.
    pub fn serve(self) -> io::Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(16)
            .thread_stack_size(crate::limits::STACK_BYTES)
            .build()?;
        self.listener.set_nonblocking(true)?;
        runtime.block_on(async {
            use axum::serve::ListenerExt;
            let listener = tokio::net::TcpListener::from_std(self.listener)?
                .tap_io(|stream| drop(stream.set_nodelay(true)));
            axum::serve(listener, routes::all(self.shared)).await
        })
    }
}
