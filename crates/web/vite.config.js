// For `cargo xtask serve`. A missing file is a 404, and not the front page.
export default { appType: "mpa" };
