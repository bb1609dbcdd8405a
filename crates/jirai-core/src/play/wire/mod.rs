//! The serialized forms. Each is plain data, and a second step checks it.

mod record;
mod view;
