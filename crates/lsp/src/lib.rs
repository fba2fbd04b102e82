//! A language server. It has one thread and reaches files only through its caller, so it also runs as wasm.

mod capabilities;
mod document;
mod features;
mod files;
mod paths;
mod project;
mod requests;
mod server;
mod text;
mod workspace;

use std::io::{self, BufReader, ErrorKind, Read, Write};

pub use files::ReadFile;
use lsp_server::Message;

use crate::server::Server;

const BUFFER_BYTES: usize = 1 << 20;

/// Serves one client until it leaves. Says whether the client asked for a shutdown first.
pub fn serve(input: impl Read, mut output: impl Write, read_file: ReadFile) -> io::Result<bool> {
    let (mut input, mut server) = (BufReader::with_capacity(BUFFER_BYTES, input), Server::new(read_file));
    let mut send = |server: &mut Server| server.take_outgoing().iter().try_for_each(|it| it.write(&mut output));
    while !server.has_exited() {
        match Message::read(&mut input) {
            Ok(Some(message)) => server.handle(message),
            Ok(None) => break,
            Err(error) if error.kind() == ErrorKind::InvalidData => server.complain(&error.to_string()),
            Err(error) => return Err(error),
        }
        send(&mut server)?;
        // While more messages are waiting, the text is likely to change again.
        if input.buffer().is_empty() {
            server.publish_diagnostics();
            send(&mut server)?;
        }
    }
    Ok(server.was_shut_down())
}
