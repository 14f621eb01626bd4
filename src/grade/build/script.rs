//! Python, JavaScript and TypeScript, which find their own modules.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::tool::{BuildError, Words, argument};
use super::{Build, Executable};
use crate::grade::contents::folder_of;
use crate::grade::workspace::for_tools;

/// The course's drafts use `require`, which an ES module does not have.
const REQUIRE: &str = r#"const require = (await import("module")).createRequire(import.meta.url);"#;

/// It runs as a script and then, from each folder above its own, as a module of a package.
pub fn python(build: &Build) -> Result<Executable, BuildError> {
    let workspace = build.workspace;
    let python = Words::new(build.compiler()?).with("-X").with("utf8");
    // With `-I`, a file of the student's cannot stand in for a module that the check itself needs.
    let check = python.clone().with_all(["-I", "-m", "py_compile"]);
    check.with(argument(build.entry)).run(workspace)?;

    let mut ways = Vec::new();
    for folder in build.folders() {
        let path = build.entry.strip_prefix(folder).unwrap_or(build.entry);
        ways.push(workspace.program(python.clone().with(argument(path)).0, folder));
        if folder != folder_of(build.entry) {
            let module = path.with_extension("").to_string_lossy().replace(['/', '\\'], ".");
            ways.push(workspace.program(python.clone().with("-m").with(module).0, folder));
        }
    }
    Ok(Executable { ways, warning: None })
}

pub fn javascript(build: &Build) -> Result<Executable, BuildError> {
    let workspace = build.workspace;
    let mut node = Words::new(build.compiler()?);
    match node.clone().with("--check").with(argument(build.entry)).run(workspace) {
        // From version 22.7 on, Node finds out by itself that a `.js` file is an ES module.
        Err(BuildError::Refused(output)) if output.contains(" module") => {
            node = node.with("--experimental-default-type=module");
            let check = node.clone().with("--check").with(argument(build.entry));
            check.run(workspace).map_err(|_| BuildError::Refused(output))?;
        }
        outcome => outcome?,
    }
    Ok(build.executable(&[node.with(workspace.root.join(for_tools(build.entry)))]))
}

/// As in the course's own runner, types are stripped and not checked. It is built both as CommonJS,
/// which has `__dirname`, and as an ES module, which has top-level `await`.
pub fn typescript(build: &Build) -> Result<Executable, BuildError> {
    let compile = if build.compiler()? == "esbuild" { esbuild } else { tsc };
    let node = Words::new(build.tool(&["node"])?);
    // With this, a crash names the lines of the student's source, and not of what was made from it.
    let node = node.with("--enable-source-maps");
    let scripts = match (compile(build, Format::CommonJs), compile(build, Format::Module)) {
        (Err(_), Err(error)) => return Err(error),
        (one, other) => one.into_iter().chain(other),
    };
    let commands: Vec<Words> = scripts.map(|script| node.clone().with(script)).collect();
    Ok(build.executable(&commands))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    CommonJs,
    Module,
}

/// The script goes beside its source, where Node finds the student's packages.
fn esbuild(build: &Build, format: Format) -> Result<PathBuf, BuildError> {
    let mut command =
        Words::new("esbuild --bundle --platform=node --packages=external --log-level=error")
            .with("--sourcemap=inline");
    let mut script = build.workspace.root.join(build.entry);
    if format == Format::Module {
        command = command.with("--format=esm").with(format!("--banner:js={REQUIRE}"));
        script.add_extension("mjs");
    } else {
        script.add_extension("cjs");
    }
    let mut outfile = OsString::from("--outfile=");
    outfile.push(&script);
    command.with(argument(build.entry)).with(outfile).run(build.workspace)?;
    Ok(script)
}

fn tsc(build: &Build, format: Format) -> Result<PathBuf, BuildError> {
    let workspace = build.workspace;
    let kind = if format == Format::Module { "module" } else { "commonjs" };
    let folder = folder_of(build.entry).join(format!(".{kind}"));
    let entry = workspace.root.join(for_tools(build.entry));
    // A project file of our own keeps the student's from being used.
    let settings = serde_json::json!({
        "files": [entry],
        "compilerOptions": {
            "noCheck": true,
            "inlineSourceMap": true,
            "target": "es2022",
            "module": if format == Format::Module { "es2022" } else { "commonjs" },
            "rootDir": workspace.root,
            "outDir": ".",
        },
    });
    workspace.put(&folder.join("tsconfig.json"), settings.to_string())?;
    workspace.put(&folder.join("package.json"), format!(r#"{{"type": "{kind}"}}"#))?;
    Words::new("tsc --project").with(Path::new(".").join(&folder)).run(workspace)?;

    let extension = if entry.extension().is_some_and(|it| it == "mts") { "mjs" } else { "js" };
    let script = folder.join(build.entry).with_extension(extension);
    let text = workspace.text(&script);
    if format == Format::Module && !text.contains("createRequire") {
        workspace.put(&script, format!("{REQUIRE}{text}"))?;
    }
    Ok(workspace.root.join(script))
}
