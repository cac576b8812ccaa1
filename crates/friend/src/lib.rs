//! Games with a friend: the links, and what a program and a server say to each other.
