//! `asobi charter`.

#[derive(Debug, clap::Args)]
pub(crate) struct Charter {}

impl Charter {
    pub(crate) fn run(self, _common: &crate::common::Common) -> crate::failure::Outcome {
        Err(crate::failure::Failure::refused("this puzzle has no commands yet"))
    }
}
