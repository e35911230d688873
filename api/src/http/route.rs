//! An entry of the route table: a handler together with its description.

use actix_web::http::Method;
use actix_web::web::{self, ServiceConfig};
use actix_web::{FromRequest, Handler, Responder};
use utoipa::openapi::path::Operation;
use utoipa::openapi::{HttpMethod, OpenApi};

/// `routes! { signed_in "Tag" some::module: handler, other_handler; … }`, where each handler has a
/// `#[utoipa::path]`.
macro_rules! routes {
    (@group $table:ident $audience:ident $tag:literal $module:tt $($handler:ident)+) => {
        $($table.push($crate::http::routes!(@one $audience $tag $module $handler));)+
    };
    (@one $audience:ident $tag:literal [$($module:ident)::+] $handler:ident) => {
        pastey::paste! {{
            #[derive(utoipa::OpenApi)]
            #[openapi(paths($($module)::+::$handler))]
            struct Alone;
            $crate::http::Route::new::<$($module)::+::[<__path_ $handler>], _, _>(
                $crate::http::Audience::[<$audience:camel>], $tag, $($module)::+::$handler,
                <Alone as utoipa::OpenApi>::openapi,
            )
        }}
    };
    ($($audience:ident $tag:literal $($module:ident)::+ : $($handler:ident),+;)+) => {{
        let mut table = Vec::with_capacity(128);
        $($crate::http::routes!(@group table $audience $tag [$($module)::+] $($handler)+);)+
        table
    }};
}
pub(crate) use routes;

/// What the description says of a route. The check itself is the handler's `Visitor` or `Write`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Public,
    SignedIn,
}

pub struct Route {
    pub path: String,
    pub methods: Vec<HttpMethod>,
    pub audience: Audience,
    pub tag: &'static str,
    pub operation: fn() -> Operation,
    /// A description of this route alone, which has the schemas that it refers to.
    pub alone: fn() -> OpenApi,
    handler: actix_web::Route,
}

impl Route {
    pub fn new<Described, H, Arguments>(
        audience: Audience,
        tag: &'static str,
        handler: H,
        alone: fn() -> OpenApi,
    ) -> Self
    where
        Described: utoipa::Path,
        H: Handler<Arguments, Output: Responder + 'static>,
        Arguments: FromRequest + 'static,
    {
        let methods = Described::methods();
        let method = match methods.first() {
            Some(HttpMethod::Post) => Method::POST,
            Some(HttpMethod::Put) => Method::PUT,
            Some(HttpMethod::Patch) => Method::PATCH,
            Some(HttpMethod::Delete) => Method::DELETE,
            _ => Method::GET,
        };
        Self {
            path: Described::path(),
            methods,
            audience,
            tag,
            operation: Described::operation,
            alone,
            handler: web::method(method).to(handler),
        }
    }
}

/// actix tries a path with parameters as a regular expression, which is slow. So all that begin
/// alike, such as `/v1/matches/{id}`, share a scope, and a request's id is read once.
pub fn register(config: &mut ServiceConfig, mut table: Vec<Route>) {
    let fixed = table.extract_if(.., |route| !route.path.contains('}')).collect();
    register_paths(config, fixed, "");
    while let Some(route) = table.first() {
        let stem = route.path.split_inclusive('}').next().unwrap_or_default().to_owned();
        let routes = table.extract_if(.., |route| route.path.starts_with(&stem)).collect();
        config.service(web::scope(&stem).configure(|scope| register_paths(scope, routes, &stem)));
    }
}

/// One resource for each path, so that another method on it gets 405 and `Allow`.
fn register_paths(config: &mut ServiceConfig, mut table: Vec<Route>, stem: &str) {
    while let Some(path) = table.first().map(|route| route.path.clone()) {
        let routes = table.extract_if(.., |route| route.path == path);
        let resource = web::resource(&path[stem.len()..]);
        config.service(routes.fold(resource, |all, route| all.route(route.handler)));
    }
}
