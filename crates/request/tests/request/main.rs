//! Requests.

mod mazes;
