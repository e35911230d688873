//! PocketBase as a peer: one open collection, and a plain insert into it.

use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Result, ensure};
use serde_json::json;

use crate::client::text;
use crate::server::{Server, scratch_folder};

pub const INSERT: &str = "/api/collections/rounds/records";
const NOBODY: u32 = 65534;

pub async fn start(binary: &Path) -> Result<Server> {
    let folder = scratch_folder()?;
    let is_root = folder.path().metadata()?.uid() == 0;
    if is_root {
        chown(&folder, Some(NOBODY), Some(NOBODY))?;
    }
    let pocketbase = |arguments: &[&str]| {
        let mut command = Command::new(binary);
        command
            .args(arguments)
            .args(["--automigrate=false", "--dir"])
            .arg(folder.path().join("data"));
        command.env_clear().stdout(Stdio::null());
        if is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    };
    let (email, password) = ("bench@example.com", uuid::Uuid::new_v4().to_string());
    let created = pocketbase(&["superuser", "upsert", email, &password]).status()?;
    ensure!(created.success(), "PocketBase did not run");
    let address = std::net::TcpListener::bind("127.0.0.1:0")?.local_addr()?;
    let process = pocketbase(&["serve", "--http", &address.to_string()]).spawn()?;
    let server = Server { address, process, _folder: folder };
    for _ in 0..100 {
        if server.connect().await.is_err() {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }

    let mut connection = server.connect().await?;
    let login = json!({"identity": email, "password": password});
    let signed_in = connection
        .json("POST", "/api/collections/_superusers/auth-with-password", "", &login)
        .await?;
    let collection = json!({"name": "rounds", "type": "base", "createRule": "", "fields": [
        {"name": "declarer", "type": "number"}, {"name": "trump", "type": "text"},
        {"name": "card_points", "type": "json"}, {"name": "last_trick", "type": "number"},
    ]});
    connection.json("POST", "/api/collections", &text(&signed_in["token"])?, &collection).await?;
    Ok(server)
}
