//! TypeScript, with `esbuild` or else `tsc`. As in the course's own runner, types are stripped and
//! not checked.
//!
//! A program is built both as CommonJS, which has `__dirname`, and as an ES module, which has
//! top-level `await`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::tool::{BuildError, CommandLine, argument};
use super::{Build, Executable};
use crate::classroom::grade::SubmissionError;
use crate::classroom::grade::contents::folder_of;
use crate::classroom::grade::toolchain::Tool;
use crate::classroom::grade::workspace::for_tools;

/// The first version of `tsc` that strips types unchecked, and takes an import that ends in `.ts`.
const OLDEST_TSC: [u32; 2] = [5, 7];

/// The course's drafts use `require`, which an ES module does not have.
const REQUIRE: &str =
    r#"globalThis.require = (await import("module")).createRequire(import.meta.url);"#;

/// After [`REQUIRE`], these lines start the ES module that is their argument, with [`HOOK`].
const LAUNCHER: &str = r#"
require("module").register("./hook.mjs", import.meta.url);
await import(require("url").pathToFileURL(process.argv[2]));
"#;

/// TypeScript lets an import leave out the extension, which Node demands of an ES module.
const HOOK: &str = r#"
export const resolve = (name, context, next) =>
    next(name, context).catch((error) =>
        next(`${name}.js`, context)
            .catch(() => next(`${name}/index.js`, context))
            .catch(() => Promise.reject(error)));
"#;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    CommonJs,
    Module,
}

pub fn build(build: &Build) -> Result<Executable, BuildError> {
    let tool = build.compiler()?;
    let node = build.tool(&["node"])?;
    let compiler = CommandLine::new(&tool.path).needing(&node);
    let compile = if tool.name == "esbuild" { esbuild } else { tsc };
    let results = [Format::CommonJs, Format::Module].map(|it| compile(build, compiler.clone(), it));
    let arguments = match results {
        [Err(_), Err(error)] => {
            require_new_enough(&tool)?;
            return Err(error);
        }
        results => results.into_iter().flatten(),
    };
    // With this flag, a crash names the lines of the student's source.
    let node = CommandLine::new(node.path).with("--enable-source-maps");
    let commands: Vec<CommandLine> = arguments.map(|files| node.clone().with_all(files)).collect();
    Ok(build.executable(&commands))
}

fn require_new_enough(tool: &Tool) -> Result<(), SubmissionError> {
    if tool.name != "tsc" {
        return Ok(());
    }
    let Some(version) = tool.version() else { return Ok(()) };
    let numbers: Vec<u32> = version.split('.').map_while(|part| part.parse().ok()).collect();
    if numbers[..] < OLDEST_TSC[..] {
        let needed = format!("{}.{}", OLDEST_TSC[0], OLDEST_TSC[1]);
        return Err(SubmissionError::OldTool { name: tool.name, version, needed });
    }
    Ok(())
}

/// Gives the arguments for Node. The script goes beside its source, where Node finds the student's
/// packages.
fn esbuild(
    build: &Build,
    compiler: CommandLine,
    format: Format,
) -> Result<Vec<PathBuf>, BuildError> {
    let mut command = compiler
        .with_flags("--bundle --platform=node --packages=external --log-level=error")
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
    Ok(vec![script])
}

/// Gives the arguments for Node.
fn tsc(build: &Build, compiler: CommandLine, format: Format) -> Result<Vec<PathBuf>, BuildError> {
    let workspace = build.workspace;
    let kind = if format == Format::Module { "module" } else { "commonjs" };
    let folder = folder_of(build.entry).join(format!(".{kind}"));
    let entry = workspace.root.join(for_tools(build.entry));
    // A project file of our own keeps the student's from being used.
    let mut settings = json!({
        "files": [entry],
        "compilerOptions": {
            "noCheck": true,
            "allowJs": true,
            "esModuleInterop": true,
            "rewriteRelativeImportExtensions": true,
            "inlineSourceMap": true,
            "target": "es2022",
            "module": "commonjs",
            "rootDir": workspace.root,
            "outDir": ".",
        },
    });
    if format == Format::Module {
        settings["compilerOptions"]["module"] = "es2022".into();
        settings["compilerOptions"]["moduleResolution"] = "bundler".into();
    }
    workspace.put(&folder.join("tsconfig.json"), settings.to_string())?;
    workspace.put(&folder.join("package.json"), json!({ "type": kind }).to_string())?;
    compiler.with("--project").with(Path::new(".").join(&folder)).run(workspace)?;

    let extension = if entry.extension().is_some_and(|it| it == "mts") { "mjs" } else { "js" };
    let script = workspace.root.join(&folder).join(build.entry).with_extension(extension);
    if format == Format::CommonJs {
        return Ok(vec![script]);
    }
    let launcher = folder.join(".tabuleiro/launcher.mjs");
    workspace.put(&launcher, [REQUIRE, LAUNCHER].concat())?;
    workspace.put(&launcher.with_file_name("hook.mjs"), HOOK)?;
    Ok(vec![workspace.root.join(launcher), script])
}
