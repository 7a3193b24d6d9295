use crate::source::{Name, Span};

/// Which language the tokens are read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// DreamShader 1.x.
    Legacy,
    /// DreamShader 2.0.
    Modern,
    Hlsl,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub kind: TokenKind,
    /// As written, quotes included. Tokens carry their text because a macro can paste one that stands in no file.
    pub text: Name,
    pub span: Span,
    /// Whether it is the first token of its line, where a continued line counts as one.
    pub starts_line: bool,
    /// Whether a blank, a line break or a comment precedes it.
    pub follows_space: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TokenKind {
    /// An identifier or a keyword.
    Word,
    /// Whatever starts like a number, well formed or not.
    Number,
    /// In double or single quotes.
    String,
    /// A `"` that its line does not close, with the rest of that line.
    OpenString,
    /// DreamShader only: a `#` that starts a line, with the rest of the line less its `//` comment.
    Directive,
    LineComment,
    BlockComment,
    /// A `/*` that is never closed, with the rest of the text.
    OpenComment,
    /// Characters that start no token.
    Stray,
    End,

    Hash,
    HashHash,
    OpenParen,
    CloseParen,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    Comma,
    Semicolon,
    Colon,
    ColonColon,
    Dot,
    Ellipsis,
    Question,
    Plus,
    Minus,
    Star,
    Slash,
    Percent,
    PlusPlus,
    MinusMinus,
    Bang,
    Tilde,
    Amp,
    Pipe,
    Caret,
    AmpAmp,
    PipePipe,
    ShiftLeft,
    ShiftRight,
    Less,
    Greater,
    LessEqual,
    GreaterEqual,
    EqualEqual,
    BangEqual,
    Equal,
    PlusEqual,
    MinusEqual,
    StarEqual,
    SlashEqual,
    PercentEqual,
    AmpEqual,
    PipeEqual,
    CaretEqual,
    ShiftLeftEqual,
    ShiftRightEqual,
}
