//! Lays the site out. Each folder is named after its content, so no cache can mix two versions.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::Result;
use serde_json::json;

pub(super) type Files = BTreeMap<String, Vec<u8>>;

pub(super) fn write(root: &Path, mut program: Files, data: Files, out: &Path) -> Result<()> {
    let template = |name| fs::read_to_string(root.join("crates/web/site").join(name));
    let (index, service_worker) = (template("index.html")?, template("service-worker.js")?);

    let fetched = data.iter().chain(program.iter().filter(|(name, _)| is_fetched_by_script(name)));
    let sizes: BTreeMap<_, _> = fetched.map(|(name, bytes)| (name, bytes.len())).collect();
    let sizes = format!("export default {};\n", json!(sizes));
    program.insert("sizes.js".to_owned(), sizes.into());

    let data_folder = folder_name("data", &data);
    let app = folder_name("app", &(&program, &index, &service_worker, &data_folder));
    let folders = [(&app, &program), (&data_folder, &data)];

    if out.exists() {
        fs::remove_dir_all(out)?;
    }
    for (folder, files) in folders {
        fs::create_dir_all(out.join(folder))?;
        files.iter().try_for_each(|(name, bytes)| fs::write(out.join(folder).join(name), bytes))?;
    }
    let names =
        BTreeMap::from(folders.map(|(folder, files)| (folder, Vec::from_iter(files.keys()))));
    let site = json!({ "app": app, "folders": names }).to_string();
    fs::write(out.join("service-worker.js"), service_worker.replace("{site}", &site))?;
    fs::write(
        out.join("index.html"),
        index.replace("{app}", &app).replace("{data}", &data_folder),
    )?;
    Ok(())
}

fn is_fetched_by_script(name: &str) -> bool {
    ["parlour.wasm", "worker.js", "worker.wasm"].contains(&name)
}

fn folder_name(kind: &str, content: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{kind}-{:016x}", hasher.finish())
}
