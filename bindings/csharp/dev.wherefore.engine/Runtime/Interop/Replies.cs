using System;

namespace Wherefore.Interop
{
    /// <summary>
    /// Each of these checks a call's status, copies its reply into managed values, and frees the reply.
    /// </summary>
    internal static unsafe class Replies
    {
        internal static string Text(int status, IntPtr reply) => Take(status, reply, TextOf);

        internal static byte[] Bytes(int status, IntPtr reply) => Take(status, reply, handle =>
        {
            NativeContents contents = Contents(handle);
            return new ReadOnlySpan<byte>(contents.Text, checked((int)contents.Length)).ToArray();
        });

        internal static string[] Names(int status, IntPtr reply) => List(status, reply, item => Utf8.Read(item.Key));

        internal static string[] Warnings(int status, IntPtr reply) => Take(status, reply, WarningsOf);

        internal static Role[][] Rows(int status, IntPtr reply) => List(status, reply, BindingsOf);

        internal static Reason[] Reasons(int status, IntPtr reply) => List(status, reply, item => new Reason
        {
            Amount = item.Amount,
            Text = Utf8.Read(item.Text),
            Line = Utf8.Read(item.Line),
            News = (News)item.News,
        });

        internal static Prompt[] Prompts(int status, IntPtr reply) => List(status, reply, item =>
            new Prompt { Question = Utf8.Read(item.Key), Text = Utf8.Read(item.Text), Line = Utf8.Read(item.Line) });

        internal static Offer[] Offers(int status, IntPtr reply) => List(status, reply, item => new Offer
        {
            Name = Utf8.Read(item.Key),
            Text = Utf8.Read(item.Text),
            Line = Utf8.Read(item.Line),
            Bindings = BindingsOf(item),
        });

        internal static Reply Command(int status, IntPtr reply) => Take(status, reply, handle => new Reply
        {
            Text = TextOf(handle),
            Json = Utf8.Read(Contents(handle).Json),
            Warnings = WarningsOf(handle),
        });

        internal static Answer Answer(int status, IntPtr reply) => Take(status, reply, handle =>
        {
            var answer = new NativeAnswer { Size = (UIntPtr)sizeof(NativeAnswer) };
            Native.Check(Native.wherefore_reply_answer(handle, &answer));
            return new Answer
            {
                Text = TextOf(handle),
                Lines = Items(handle, item => Utf8.Read(item.Line)),
                Verdict = answer.Verdict == 0 ? (bool?)null : answer.Verdict > 0,
                Withheld = answer.Withheld != 0,
                Next = *answer.Next == 0 ? null : Utf8.Read(answer.Next),
                Teller = answer.Teller,
                Revealed = new ReadOnlySpan<News>(answer.Revealed, (int)answer.RevealedCount).ToArray(),
            };
        });

        private static T Take<T>(int status, IntPtr reply, Func<IntPtr, T> read)
        {
            Native.Check(status);
            try { return read(reply); }
            finally { Native.wherefore_reply_free(reply); }
        }

        private static T[] List<T>(int status, IntPtr reply, Func<NativeItem, T> read)
        {
            Native.Check(status);
            try { return Items(reply, read); }
            finally { Native.wherefore_reply_free(reply); }
        }

        private static T[] Items<T>(IntPtr reply, Func<NativeItem, T> read)
        {
            int count = (int)Contents(reply).ItemCount;
            T[] values = count == 0 ? Array.Empty<T>() : new T[count];
            for (int index = 0; index < count; index++)
            {
                var item = new NativeItem { Size = (UIntPtr)sizeof(NativeItem) };
                Native.Check(Native.wherefore_reply_item(reply, (UIntPtr)index, &item));
                values[index] = read(item);
            }
            return values;
        }

        private static NativeContents Contents(IntPtr reply)
        {
            var contents = new NativeContents { Size = (UIntPtr)sizeof(NativeContents) };
            Native.Check(Native.wherefore_reply_contents(reply, &contents));
            return contents;
        }

        private static string TextOf(IntPtr reply) => Utf8.Read(Contents(reply).Text);

        private static string[] WarningsOf(IntPtr reply) => Items(reply, item => Utf8.Read(item.Text));

        private static Role[] BindingsOf(NativeItem item)
        {
            var bindings = new Role[(int)item.BindingCount];
            for (int index = 0; index < bindings.Length; index++)
                bindings[index] = new Role(Utf8.Read(item.Bindings[index].Name), item.Bindings[index].Entity);
            return bindings;
        }
    }
}
