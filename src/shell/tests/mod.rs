mod completion;
mod help;
mod properties;
