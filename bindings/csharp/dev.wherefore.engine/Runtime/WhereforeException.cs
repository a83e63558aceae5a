using System;

namespace Wherefore
{
    /// <summary>The broad cause of a <see cref="WhereforeException"/>.</summary>
    public enum ErrorKind
    {
        /// <summary>A name, entity or piece of news stands for nothing in this world.</summary>
        Unknown = 1,
        /// <summary>A value is out of range, or the call makes no sense as things stand.</summary>
        Invalid,
        /// <summary>A condition, action or question cannot be read.</summary>
        Syntax,
        /// <summary>The content has mistakes. The message lists them, one to a line.</summary>
        Content,
        /// <summary>A save is damaged, foreign or too new.</summary>
        Save,
        /// <summary>One of the engine's fixed limits was passed.</summary>
        Limit,
        /// <summary>An argument is null, is not UTF-8, or is outside its enum.</summary>
        Argument,
        /// <summary>Something has already been freed.</summary>
        Handle,
        /// <summary>The console refused a command.</summary>
        Command,
        /// <summary>The operating system refused, as when a port is taken.</summary>
        System,
        /// <summary>A bug in Wherefore. A world that it struck in mid-change refuses all further calls.</summary>
        Internal,
    }

    /// <summary>A call was refused, and has changed nothing.</summary>
    public sealed class WhereforeException : Exception
    {
        internal WhereforeException(ErrorKind kind, string message, Refusal? refusal) : base(message) =>
            (Kind, Refusal) = (kind, refusal);

        /// <summary>The broad cause.</summary>
        public ErrorKind Kind { get; }
        /// <summary>The exact cause, where it is one that a game may want to handle.</summary>
        public Refusal? Refusal { get; }
    }
}
