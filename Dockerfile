FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --bin jasskeeper

FROM debian:bookworm-slim
# The authorities are for a PostgreSQL server's certificate.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /source/target/release/jasskeeper /usr/local/bin/
RUN install -d -o 10001 -g 10001 -m 700 /data
USER 10001:10001
WORKDIR /data
VOLUME /data
ENV JASSKEEPER_LISTEN=0.0.0.0:8080
EXPOSE 8080
ENTRYPOINT ["jasskeeper"]
