//! `sslmode` and `sslrootcert`, with the meanings that they have for `psql`.

use std::sync::Arc;

use rustls::ClientConfig;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use tokio_postgres::Config;
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::certificates::Trust;
use crate::{Error, Result};

pub struct Tls {
    pub connector: MakeRustlsConnect,
    pub checks_certificate: bool,
}

/// Reads a `postgres://` URL. The driver knows only the modes that check no certificate.
pub fn configure(url: &str) -> Result<(Config, Tls)> {
    let (address, query) = url.split_once('?').unwrap_or((url, ""));
    let (mut mode, mut root, mut others) = (None, None, Vec::new());
    for parameter in query.split('&') {
        match url::form_urlencoded::parse(parameter.as_bytes()).next() {
            Some((name, value)) if name == "sslmode" => mode = Some(value),
            Some((name, value)) if name == "sslrootcert" => root = Some(value),
            Some(_) => others.push(parameter),
            None => {}
        }
    }
    let mut config: Config = (format!("{address}?{}", others.join("&")).parse())
        .map_err(|error| Error::Refused(super::connect::with_cause(&error)))?;

    let mode = mode.as_deref().unwrap_or(if root.is_some() { "verify-full" } else { "prefer" });
    config.ssl_mode(match mode {
        "disable" => SslMode::Disable,
        "allow" | "prefer" => SslMode::Prefer,
        "require" | "verify-ca" | "verify-full" => SslMode::Require,
        _ => return Err(Error::Refused(format!("there is no sslmode {mode:?}"))),
    });
    // Anyone can get a public authority's signature, so it counts only together with the name.
    let (roots, checks_name) = match root.as_deref() {
        None if !mode.starts_with("verify") => (None, false),
        None | Some("system") => (Some(rustls_native_certs::load_native_certs().certs), true),
        Some(file) => (Some(roots_in(file)?), mode == "verify-full"),
    };

    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds with cc alone")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let checks_certificate = roots.is_some();
    let trust = Trust::new(roots, checks_name, provider.signature_verification_algorithms);
    let mut tls = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .map_err(|error| Error::Refused(error.to_string()))?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(trust))
        .with_no_client_auth();
    // A server demands it with `sslnegotiation=direct`.
    tls.alpn_protocols = vec![b"postgresql".into()];
    Ok((config, Tls { connector: MakeRustlsConnect::new(tls), checks_certificate }))
}

fn roots_in(file: &str) -> Result<Vec<CertificateDer<'static>>> {
    let certificates = CertificateDer::pem_file_iter(file)
        .and_then(Iterator::collect::<Result<Vec<_>, _>>)
        .map_err(|error| Error::Refused(format!("cannot read sslrootcert {file}: {error}")))?;
    if certificates.is_empty() {
        return Err(Error::Refused(format!("sslrootcert {file} holds no certificate")));
    }
    Ok(certificates)
}
