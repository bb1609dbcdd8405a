//! Reading requests, and the page that lists their keys.

mod manual;
mod mazes;
mod reading;
