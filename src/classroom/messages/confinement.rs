//! What a program can do if it is not confined. Each text follows "it can".

messages! {
    may_use_files() {
        pt: "ler e alterar os seus arquivos",
        en: "read and change your files",
    }
    may_empty_files() {
        pt: "esvaziar os seus arquivos",
        en: "empty your files",
    }
    may_use_network() {
        pt: "usar a rede",
        en: "use the network",
    }
    may_send_signals() {
        pt: "enviar sinais aos seus processos",
        en: "send signals to your processes",
    }
}
