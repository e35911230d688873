//! Which server certificates are trusted. rustls checks chains, names and signatures. This adds what
//! its verifier cannot do: the `sslmode`s that check less, and the certificates that the recipes in
//! PostgreSQL's manual make, which are self-signed or of X.509 version 1, with only a common name.

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{
    WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature_with_raw_key,
};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use x509_cert::der::oid::db::rfc4519::COMMON_NAME;
use x509_cert::der::oid::db::rfc5280::ID_CE_SUBJECT_ALT_NAME;
use x509_cert::der::{Decode, Encode};
use x509_cert::{Certificate, TbsCertificate, Version};

const VERSION_1: &str = "the server's certificate is of X.509 version 1, and its authority's \
    signature cannot be checked. Add that certificate itself to the sslrootcert file, or sign it \
    again with `openssl x509 -req … -extfile <(echo subjectAltName=DNS:HOST)`";

#[derive(Debug)]
pub struct Trust {
    /// Without any, the line is encrypted but the server is taken at its word.
    roots: Option<Vec<CertificateDer<'static>>>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Trust {
    pub fn new(
        roots: Option<Vec<CertificateDer<'static>>>,
        checks_name: bool,
        algorithms: WebPkiSupportedAlgorithms,
    ) -> Self {
        Self { roots, checks_name, algorithms }
    }
}

fn read(certificate: &CertificateDer<'_>) -> Result<TbsCertificate, Error> {
    let read = Certificate::from_der(certificate).map_err(|_| CertificateError::BadEncoding)?;
    Ok(read.tbs_certificate)
}

fn check_dates(fields: &TbsCertificate, now: UnixTime) -> Result<(), CertificateError> {
    let [from, until] = [fields.validity.not_before, fields.validity.not_after]
        .map(|time| time.to_unix_duration().as_secs());
    match now.as_secs() {
        now if now < from => Err(CertificateError::NotValidYet),
        now if now > until => Err(CertificateError::Expired),
        _ => Ok(()),
    }
}

/// As for `psql`, the common name counts where there are no alternative names.
fn check_name(
    certificate: &CertificateDer<'_>,
    fields: &TbsCertificate,
    name: &ServerName<'_>,
) -> Result<(), Error> {
    if fields.extensions.iter().flatten().any(|field| field.extn_id == ID_CE_SUBJECT_ALT_NAME) {
        return verify_server_name(&ParsedCertificate::try_from(certificate)?, name);
    }
    let mut subject = fields.subject.0.iter().flat_map(|part| part.0.iter());
    let common = subject.find(|part| part.oid == COMMON_NAME).map(|part| part.value.value());
    if common.is_some_and(|common| common.eq_ignore_ascii_case(name.to_str().as_bytes())) {
        return Ok(());
    }
    let presented = common.iter().map(|name| String::from_utf8_lossy(name).into()).collect();
    Err(CertificateError::NotValidForNameContext { expected: name.to_owned(), presented }.into())
}

impl ServerCertVerifier for Trust {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let Some(roots) = &self.roots else { return Ok(ServerCertVerified::assertion()) };
        let fields = read(certificate)?;
        if roots.iter().any(|root| root == certificate) {
            check_dates(&fields, now)?;
        } else if fields.version == Version::V1 {
            return Err(Error::General(VERSION_1.into()));
        } else {
            let mut anchors = RootCertStore::empty();
            anchors.add_parsable_certificates(roots.iter().cloned());
            let (parsed, known) = (&ParsedCertificate::try_from(certificate)?, self.algorithms.all);
            verify_server_cert_signed_by_trust_anchor(parsed, &anchors, intermediates, now, known)?;
        }
        if self.checks_name {
            check_name(certificate, &fields, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, certificate, signed, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        // By its bare key, because rustls reads no certificate of version 1.
        let key = read(certificate)?.subject_public_key_info.to_der();
        let key = key.map_err(|_| CertificateError::BadEncoding)?.into();
        verify_tls13_signature_with_raw_key(message, &key, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
