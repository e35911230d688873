//! Just enough HTTP/1.1. The client shares the cores with the server, so it must cost little.

use std::net::SocketAddr;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

pub fn request(method: &str, path: &str, token: &str, body: &str) -> Vec<u8> {
    request_with("", method, path, token, body)
}

/// Each of the `headers` ends with its line break.
pub fn request_with(headers: &str, method: &str, path: &str, token: &str, body: &str) -> Vec<u8> {
    let authorization =
        if token.is_empty() { token.into() } else { format!("Authorization: Bearer {token}\r\n") };
    let content =
        format!("{headers}Content-Type: application/json\r\nContent-Length: {}", body.len());
    format!("{method} {path} HTTP/1.1\r\nHost: bench\r\n{authorization}{content}\r\n\r\n{body}")
        .into()
}

pub struct Connection {
    socket: BufReader<TcpStream>,
    line: String,
    /// Of the last reply, or its last chunk.
    pub body: Vec<u8>,
}

impl Connection {
    pub async fn open(address: SocketAddr) -> Result<Self> {
        let socket = TcpStream::connect(address).await?;
        socket.set_nodelay(true)?;
        Ok(Self { socket: BufReader::new(socket), line: String::new(), body: Vec::new() })
    }

    /// Sends a request and reads the whole reply, which must be a success.
    pub async fn exchange(&mut self, request: &[u8]) -> Result<()> {
        if self.begin(request).await? {
            let mut whole = Vec::new();
            while self.next_chunk().await? {
                whole.append(&mut self.body);
            }
            self.body = whole;
        }
        Ok(())
    }

    pub async fn json(
        &mut self,
        method: &str,
        path: &str,
        token: &str,
        body: &Value,
    ) -> Result<Value> {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.exchange(&request(method, path, token, &body)).await?;
        Ok(serde_json::from_slice(&self.body)?)
    }

    /// Sends a request, and tells whether the reply's body is still to come, in chunks.
    pub async fn begin(&mut self, request: &[u8]) -> Result<bool> {
        self.socket.write_all(request).await?;
        let succeeded = self.next_line().await?.starts_with("HTTP/1.1 2");
        let mut length = None;
        while let Some((name, value)) = self.next_line().await?.split_once(": ") {
            if name.eq_ignore_ascii_case("content-length") {
                length = Some(value.parse()?);
            }
        }
        self.read_body(length.unwrap_or(0)).await?;
        ensure!(succeeded, "refused: {}", String::from_utf8_lossy(&self.body));
        Ok(length.is_none())
    }

    /// False after the last one.
    pub async fn next_chunk(&mut self) -> Result<bool> {
        let length = usize::from_str_radix(self.next_line().await?, 16)?;
        self.read_body(length).await?;
        self.next_line().await?;
        Ok(length > 0)
    }

    async fn read_body(&mut self, length: usize) -> Result<()> {
        self.body.resize(length, 0);
        Ok(self.socket.read_exact(&mut self.body).await.map(drop)?)
    }

    async fn next_line(&mut self) -> Result<&str> {
        self.line.clear();
        self.socket.read_line(&mut self.line).await?;
        self.line.strip_suffix("\r\n").context("the server closed the connection")
    }
}

pub fn text(value: &Value) -> Result<String> {
    value.as_str().map(String::from).with_context(|| format!("expected text, got {value}"))
}
