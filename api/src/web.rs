//! The built-in web app, embedded: the files of `web/` at `/` and under `/app/`, and the package
//! that it imports under `/client/`.

use std::collections::BTreeMap;
use std::io;
use std::sync::{LazyLock, OnceLock};

use actix_web::http::header::{self, EntityTag, IfNoneMatch};
use actix_web::web::{self, Bytes, ServiceConfig};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use include_dir::{Dir, include_dir};
use serde_json::json;
use service::secrets::digest;

use crate::http::{Result, accepts_gzip, gzip};

/// Scripts and styles come from this server's files alone, and no string can become markup. Each
/// reply adds who may put it into a frame.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self' blob:; connect-src 'self'; manifest-src 'self'; \
    worker-src 'self'; base-uri 'none'; form-action 'none'; \
    require-trusted-types-for 'script'; trusted-types worker";

/// `/embed/TOKEN` is the only page that other sites may frame. It shows a table and has no
/// controls.
pub const EMBED: &str = "/embed/";

/// A service worker controls only the paths below its own.
const WORKER: &str = "/worker.js";

static APP: Dir = include_dir!("$CARGO_MANIFEST_DIR/../web");
static CLIENT: Dir = include_dir!("$CARGO_MANIFEST_DIR/../client/src");

struct File {
    content_type: String,
    tag: EntityTag,
    plain: Bytes,
    gzipped: OnceLock<Bytes>,
}

/// By path. Made when first asked for, so that a server that nobody asks stays small.
static FILES: LazyLock<BTreeMap<String, File>> = LazyLock::new(|| {
    let (mut files, mut folders) =
        (BTreeMap::new(), vec![("/app", &APP), ("/client/src", &CLIENT)]);
    while let Some((root, folder)) = folders.pop() {
        folders.extend(folder.dirs().map(|below| (root, below)));
        files.extend(folder.files().filter_map(|file| served(root, file)));
    }
    stamp_release(&mut files);
    files
});

/// With its path, unless only the type checker reads it.
fn served(root: &str, source: &'static include_dir::File) -> Option<(String, File)> {
    let path = match source.path().to_str()? {
        name if name.ends_with("tsconfig.json") || name.ends_with(".d.ts") => return None,
        "index.html" => "/".to_owned(),
        "worker/worker.js" => WORKER.to_owned(),
        name => format!("{root}/{name}"),
    };
    let is_code = path.ends_with(".js") || path.ends_with(".css");
    let bytes = match source.contents_utf8().filter(|_| is_code) {
        Some(script) => without_comments(script).into(),
        None => Bytes::from_static(source.contents()),
    };
    let kind = mime_guess::from_path(source.path()).first_or_octet_stream();
    Some((path, File::new(kind.essence_str(), bytes)))
}

/// A script's types stand in its comments, and are a fifth of what a phone would download. Only
/// comments that begin a line go, with the indentation, and the lines keep their numbers.
fn without_comments(script: &str) -> String {
    let (mut bare, mut is_in_comment) = (String::new(), false);
    for line in script.lines() {
        let mut code = line;
        if is_in_comment || line.trim_start().starts_with("/*") {
            let end = line.split_once("*/");
            (code, is_in_comment) = (end.map_or("", |(_, rest)| rest), end.is_none());
        } else if line.trim_start().starts_with("//") {
            code = "";
        }
        bare.push_str(code.trim_start());
        bare.push('\n');
    }
    bare
}

/// Tells the page which release it is, and the service worker what to keep. Any changed file makes
/// another release, and so renews the worker.
fn stamp_release(files: &mut BTreeMap<String, File>) {
    let version = digest(files.values().map(|file| file.tag.tag()).collect::<String>());
    let served = json!({"version": version}).to_string();
    files.insert("/app/release.json".into(), File::new("application/json", served.into()));
    let kept: Vec<_> = files.keys().filter(|path| *path != WORKER).collect();
    let release = json!({"version": version, "files": kept});
    let mut rewrite = |path: &str, edit: &dyn Fn(&str) -> String| {
        if let Some(file) = files.get_mut(path) {
            let text = edit(&String::from_utf8_lossy(&file.plain));
            *file = File::new(&file.content_type, text.into());
        }
    };
    rewrite("/", &|page| page.replace("{release}", &version));
    rewrite(WORKER, &|script| format!("self.release = {release};\n{script}"));
}

impl File {
    fn new(content_type: &str, plain: Bytes) -> Self {
        // Weak, because one tag stands for the plain and the compressed form.
        let tag = EntityTag::new_weak(digest(&plain));
        Self { content_type: content_type.to_owned(), tag, plain, gzipped: OnceLock::new() }
    }

    fn gzipped(&self) -> io::Result<Bytes> {
        if let Some(bytes) = self.gzipped.get() {
            return Ok(bytes.clone());
        }
        let bytes = gzip(&self.plain)?;
        Ok(self.gzipped.get_or_init(|| bytes).clone())
    }
}

pub fn serve_web(config: &mut ServiceConfig) {
    let paths = ["/", WORKER, "/app/{file:.*}", "/client/{file:.*}", "/embed/{token}"];
    config.service(web::resource(paths).route(web::get().to(send_file)));
}

async fn send_file(request: HttpRequest) -> Result<HttpResponse> {
    let (path, framers) = match request.path() {
        path if path.starts_with(EMBED) => ("/app/embed.html", "*"),
        path => (path, "'none'"),
    };
    let Some(file) = FILES.get(path) else {
        return Ok(HttpResponse::NotFound().finish());
    };
    let is_held = match request.get_header() {
        Some(IfNoneMatch::Any) => true,
        Some(IfNoneMatch::Items(tags)) => tags.iter().any(|tag| tag.weak_eq(&file.tag)),
        None => false,
    };
    // Browsers ask for the icon again with every page of the app.
    let is_icon = request.path().starts_with("/app/icons/");
    let mut response = if is_held { HttpResponse::NotModified() } else { HttpResponse::Ok() };
    response
        .insert_header(header::ETag(file.tag.clone()))
        .insert_header((header::CACHE_CONTROL, if is_icon { "max-age=3600" } else { "no-cache" }))
        .insert_header((header::VARY, "Accept-Encoding"))
        .insert_header((
            header::CONTENT_SECURITY_POLICY,
            format!("{POLICY}; frame-ancestors {framers}"),
        ))
        .insert_header((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .insert_header((header::REFERRER_POLICY, "no-referrer"));
    if is_held {
        return Ok(response.finish());
    }
    response.content_type(file.content_type.as_str());
    if !accepts_gzip(&request) {
        return Ok(response.body(file.plain.clone()));
    }
    let gzipped = file.gzipped()?;
    Ok(response.insert_header((header::CONTENT_ENCODING, "gzip")).body(gzipped))
}
