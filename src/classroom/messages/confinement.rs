//! What a program can do if it is not confined. Each text follows "it can".

variants! {
    /// What this system cannot confine.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    Gap:

    Files {
        pt: "ler e alterar os seus arquivos",
        en: "read and change your files",
    }
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux tells it apart"))]
    Truncation {
        pt: "esvaziar os seus arquivos",
        en: "empty your files",
    }
    Network {
        pt: "usar a rede",
        en: "use the network",
    }
    Signals {
        pt: "enviar sinais aos seus processos",
        en: "send signals to your processes",
    }
}
