//! The server that carries games between friends, and serves the web page.
