//! Accepts connections, and gives each a file of the site or a WebSocket.

mod admission;
mod socket;

use std::{
    io::{self, Write},
    net::SocketAddr,
    sync::Arc,
    time::Duration,
};

use axum::{
    Extension, Router,
    extract::{State, WebSocketUpgrade},
    http::{HeaderMap, StatusCode, Uri},
    response::{IntoResponse, Response},
    routing::get,
};
use coverdisk_friend::{MAX_MESSAGE_BYTES, SOCKET_PATH};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    runtime::{self, Runtime},
    sync::{mpsc::Sender, oneshot},
    time::{sleep, timeout},
};

use crate::{Limits, Site, referee::Event};
use admission::{Admission, Place};

/// Everyone calls at once after a restart.
const BACKLOG: u32 = 4096;
const MAX_HEADER_BYTES: usize = 16 * 1024;
const HEADER_PATIENCE: Duration = Duration::from_secs(10);
/// For all of a connection's downloads. A WebSocket has left HTTP behind by then.
const DOWNLOAD_PATIENCE: Duration = Duration::from_secs(600);
/// How soon the end of a player's time is noticed.
const TICK: Duration = Duration::from_millis(200);
const BUSY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 10\r\nContent-Length: 0\r\n\r\n";

struct Shared {
    site: Site,
    admission: Arc<Admission>,
    referee: Sender<Event>,
}

/// A port that is taken, and not yet served.
pub struct Network {
    listener: TcpListener,
    runtime: Runtime,
}

impl Network {
    pub fn listen(address: SocketAddr) -> io::Result<Network> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // So that a server can start again at once. On Windows it can anyway, and this would share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        Ok(Network { listener: runtime.block_on(async { socket.listen(BACKLOG) })?, runtime })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Serves until `stop` is dropped.
    pub fn run(self, site: Site, limits: Limits, referee: Sender<Event>, stop: oneshot::Receiver<()>) {
        self.runtime.spawn(tick(referee.clone()));
        let shared = Arc::new(Shared { site, admission: Admission::new(limits), referee });
        self.runtime.spawn(accept(self.listener, shared));
        let _ = self.runtime.block_on(stop);
    }
}

async fn tick(referee: Sender<Event>) {
    while referee.send(Event::Tick).await.is_ok() {
        sleep(TICK).await;
    }
}

async fn accept(listener: TcpListener, shared: Arc<Shared>) {
    let router =
        Router::new().route(SOCKET_PATH, get(upgrade)).fallback(get(file)).with_state(shared.clone());
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely the system has no more files, and trying again at once would only spin.
            sleep(TICK).await;
            continue;
        };
        match shared.admission.admit(peer.ip()) {
            Some(place) => _ = tokio::spawn(serve(stream, router.clone().layer(Extension(Arc::new(place))))),
            None => _ = stream.into_std().and_then(|mut stream| stream.write(BUSY)),
        }
    }
}

/// axum's own loop has no limit on the size of a request's headers, or on the time that they take.
async fn serve(stream: TcpStream, router: Router) {
    let _ = stream.set_nodelay(true);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_PATIENCE)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router));
    let _ = timeout(DOWNLOAD_PATIENCE, connection.with_upgrades()).await;
}

async fn file(State(shared): State<Arc<Shared>>, uri: Uri) -> Response {
    shared.site.respond(uri.path())
}

async fn upgrade(
    State(shared): State<Arc<Shared>>,
    Extension(place): Extension<Arc<Place>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !place.heed_proxy(&headers) {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    // The usual buffers are 128 KB each, which would be nearly all of a connection's memory.
    let upgrade = upgrade.read_buffer_size(512).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    upgrade.on_upgrade(move |socket| socket::run(socket, place, shared.referee.clone()))
}
