//! The baseline: actix-web with nothing on it, and SQLite with jasskeeper's settings.

use std::sync::{OnceLock, mpsc};

use actix_web::web::{self, Bytes, Data};
use actix_web::{App, HttpResponse, HttpServer};
use anyhow::Result;
use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use tokio::sync::oneshot;

diesel::table! {
    rounds (id) {
        id -> BigInt,
        body -> Text,
    }
}

type Insert = (String, oneshot::Sender<()>);

/// What `/bytes` sends: the body that was put there first.
static BYTES: OnceLock<Bytes> = OnceLock::new();

pub fn serve(database: &str) -> Result<()> {
    let mut connection = SqliteConnection::establish(database)?;
    connection.batch_execute(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
         CREATE TABLE rounds (id INTEGER PRIMARY KEY, body TEXT NOT NULL)",
    )?;
    let (inserts, waiting) = mpsc::channel();
    std::thread::spawn(move || commit_in_groups(connection, &waiting));
    let inserts = Data::new(inserts);
    let server = HttpServer::new(move || {
        App::new()
            .app_data(inserts.clone())
            .route("/echo", web::post().to(async |body| json(body)))
            .route("/bytes", web::to(async |body| json(BYTES.get_or_init(|| body).clone())))
            .route("/insert", web::post().to(insert))
    });
    let server = server.tcp_nodelay(true).bind("127.0.0.1:0")?;
    println!("http://{}", server.addrs()[0]);
    Ok(actix_web::rt::System::new().block_on(async { server.run().await })?)
}

fn json(body: Bytes) -> HttpResponse {
    HttpResponse::Ok().content_type("application/json").body(body)
}

async fn insert(inserts: Data<mpsc::Sender<Insert>>, body: String) -> HttpResponse {
    let (done, committed) = oneshot::channel();
    if inserts.send((body, done)).is_ok() && committed.await.is_ok() {
        json(Bytes::from_static(b"{}"))
    } else {
        HttpResponse::InternalServerError().finish()
    }
}

fn commit_in_groups(
    mut connection: SqliteConnection,
    waiting: &mpsc::Receiver<Insert>,
) -> Result<()> {
    while let Ok(first) = waiting.recv() {
        let mut callers = Vec::new();
        connection.immediate_transaction(|connection| {
            for (body, caller) in [first].into_iter().chain(waiting.try_iter()) {
                diesel::insert_into(rounds::table)
                    .values(rounds::body.eq(body))
                    .execute(connection)?;
                callers.push(caller);
            }
            QueryResult::Ok(())
        })?;
        for caller in callers {
            let _ = caller.send(());
        }
    }
    Ok(())
}
