//! Sending a request and reading its stream, for every web service.

use std::error::Error;
use std::iter;
use std::pin::pin;
use std::time::Duration;

use fumai_text::Result;
use futures_util::StreamExt;
use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::header::{CONTENT_TYPE, DATE, HeaderMap, HeaderValue, RETRY_AFTER};
use reqwest::{Response, redirect};
use serde_json::Value;
use sse_stream::SseStream;
use tokio::time::timeout;

use super::protocol::{Protocol, merge};
use super::refusal::{refusal, seconds};
use super::terms::Terms;
use super::transcript::{CallResult, Transcript};
use crate::ModelProfile;
use crate::address::Address;
use crate::error::{CallError, SetupError, Trouble};
use crate::keys::ApiKey;
use crate::preset::Dialect;

const CONNECT_DEADLINE: Duration = Duration::from_secs(20);
/// The limit has room for reasoning, which a model that repeats itself would fill. No answer is as long as this.
const RUNAWAY_BYTES: usize = 100_000;

#[derive(Clone)]
pub struct Transport {
    protocol: &'static dyn Protocol,
    dialect: &'static Dialect,
    address: Address,
    http: reqwest::Client,
}

impl Transport {
    pub fn new(protocol: &'static dyn Protocol, profile: &ModelProfile, key: Option<&ApiKey>) -> Result<Self> {
        let address = Address::of(profile)?;
        if key.is_some() && address.is_exposed() {
            return Err(SetupError::Exposed.into());
        }
        let mut headers = HeaderMap::new();
        for (name, value) in protocol.headers(key.map(ApiKey::secret)) {
            let mut value = HeaderValue::try_from(value).map_err(|_| SetupError::KeyShape)?;
            value.set_sensitive(true);
            headers.insert(name, value);
        }
        // It fails only when a provider is installed already.
        #[allow(
            deprecated,
            reason = "ring lacks post-quantum key exchange, but builds with no more than a C compiler"
        )]
        rustls::crypto::ring::default_provider().install_default().ok();
        let mut builder = reqwest::Client::builder()
            .user_agent(concat!("fumai/", env!("CARGO_PKG_VERSION")))
            .default_headers(headers)
            .redirect(redirect::Policy::none())
            // A server may close an idle connection just as it is used, which would look like a broken reply.
            .pool_max_idle_per_host(0)
            .connect_timeout(CONNECT_DEADLINE);
        if address.is_loopback() {
            builder = builder.no_proxy();
        }
        let http = builder.build().map_err(|error| Trouble::Unreachable.fault(&root_cause(&error)))?;
        Ok(Self { protocol, dialect: Dialect::of(profile), address, http })
    }

    pub fn server(&self) -> String {
        self.address.server()
    }

    /// Sends one request.
    pub async fn complete(&self, terms: &Terms<'_>, silence: Duration, transcript: &mut Transcript<'_>) -> CallResult {
        let mut body = self.protocol.body(terms);
        if let Some(switch) = terms.switch() {
            merge(&mut body, switch);
        }
        let post = self.http.post(self.address.chat(&terms.profile.model)).header(CONTENT_TYPE, "application/json");
        let response = within(silence, post.body(body.to_string()).send()).await?;
        let response = response.map_err(|error| self.send_error(&error))?;
        if !response.status().is_success() {
            return Err(within(silence, self.refused(response)).await?);
        }
        let kind = response.headers().get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok()).unwrap_or_default();
        if kind.contains("event-stream") {
            self.read_events(response, silence, transcript).await
        } else {
            let by_line = kind.contains("ndjson");
            self.read_json(response, by_line, silence, transcript).await
        }
    }

    pub async fn models(&self) -> Result<Vec<String>, CallError> {
        let response = self.http.get(self.address.models()).send().await.map_err(|error| self.send_error(&error))?;
        if !response.status().is_success() {
            return Err(self.refused(response).await);
        }
        self.protocol.models(&json_of(response).await).ok_or(Trouble::NotUnderstood.into())
    }

    async fn refused(&self, response: Response) -> CallError {
        let status = response.status().as_u16();
        let wait = retry_after(response.headers());
        let error = refusal(self.dialect, Some(status), &json_of(response).await);
        CallError { retry_after: wait.or(error.retry_after), ..error }
    }

    async fn read_events(&self, response: Response, silence: Duration, transcript: &mut Transcript<'_>) -> CallResult {
        // Silence is timed on bytes, so that keep-alive comments count as signs of life.
        let bytes = futures_util::stream::unfold(response, move |mut response| async move {
            let chunk = next_chunk(&mut response, silence).await.transpose()?;
            Some((chunk.map(std::io::Cursor::new), response))
        });
        let mut events = pin!(SseStream::from_bytes_stream(bytes));
        while let Some(event) = events.next().await {
            let event = event.map_err(|error| {
                let cause = error.source().and_then(|cause| cause.downcast_ref::<CallError>());
                cause.cloned().unwrap_or(Trouble::Cut.into())
            })?;
            match event.data.as_deref().map(str::trim) {
                Some("[DONE]") => break,
                data => self.take(data.unwrap_or_default().as_bytes(), transcript)?,
            }
        }
        Ok(())
    }

    /// Reads one JSON object per line if `by_line`, or else the whole body as one.
    async fn read_json(
        &self,
        mut response: Response,
        by_line: bool,
        silence: Duration,
        transcript: &mut Transcript<'_>,
    ) -> CallResult {
        let mut unread = Vec::new();
        while let Some(chunk) = next_chunk(&mut response, silence).await? {
            unread.extend(chunk);
            while by_line && let Some(end) = unread.iter().position(|byte| *byte == b'\n') {
                self.take(unread.drain(..=end).as_slice(), transcript)?;
            }
        }
        self.take(&unread, transcript)?;
        if by_line { Ok(()) } else { Err(Trouble::NotUnderstood.into()) }
    }

    fn take(&self, json: &[u8], transcript: &mut Transcript) -> CallResult {
        if json.trim_ascii().is_empty() {
            return Ok(());
        }
        let event: Value = serde_json::from_slice(json).map_err(|_| Trouble::NotUnderstood)?;
        self.protocol.read(&event, transcript);
        if transcript.ending.is_none() && transcript.bytes_of_answer() > RUNAWAY_BYTES {
            return Err(Trouble::Length.into());
        }
        if event["error"].is_null() {
            return Ok(());
        }
        transcript.ending = None;
        Err(refusal(self.dialect, None, &event))
    }

    fn send_error(&self, error: &reqwest::Error) -> CallError {
        let trouble = if error.is_connect() { Trouble::Unreachable } else { Trouble::Cut };
        trouble.saying(format!("{}: {}", self.address.server(), root_cause(error)))
    }
}

async fn within<T>(silence: Duration, step: impl Future<Output = T>) -> Result<T, CallError> {
    timeout(silence, step).await.map_err(|_| Trouble::Timeout.into())
}

async fn next_chunk(response: &mut Response, silence: Duration) -> Result<Option<Vec<u8>>, CallError> {
    Ok(within(silence, response.chunk()).await?.map_err(|_| Trouble::Cut)?.map(Vec::from))
}

async fn json_of(response: Response) -> Value {
    serde_json::from_slice(&response.bytes().await.unwrap_or_default()).unwrap_or_default()
}

/// It is in seconds or a date. A date is by the server's clock, which may not be ours.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let header = |name| headers.get(name)?.to_str().ok();
    let date = |text| DateTimeParser::new().parse_timestamp(text).ok();
    let given = header(RETRY_AFTER)?;
    let now = header(DATE).and_then(date).unwrap_or_else(Timestamp::now);
    seconds(given).or_else(|| Some(date(given)?.duration_since(now).try_into().unwrap_or_default()))
}

fn root_cause(error: &(dyn Error + 'static)) -> String {
    iter::successors(Some(error), |error| (*error).source()).last().unwrap_or(error).to_string()
}
