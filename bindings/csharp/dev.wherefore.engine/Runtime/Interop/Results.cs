using System;
using System.Runtime.InteropServices;

namespace Wherefore.Interop
{
    /// <summary>Copies what the library gives into managed values.</summary>
    internal static unsafe class Results
    {
        internal static string Text(IntPtr text) => Marshal.PtrToStringUTF8(text);

        internal static string OptionalText(IntPtr text) => *(byte*)text == 0 ? null : Text(text);

        internal static int Count(UIntPtr count) => (int)Math.Min((ulong)count, int.MaxValue);

        internal static T[] Copy<T>(IntPtr items, UIntPtr count) where T : unmanaged =>
            new ReadOnlySpan<T>((T*)items, Count(count)).ToArray();

        internal static T[] List<TNative, T>(IntPtr items, UIntPtr count, Func<TNative, T> read)
            where TNative : unmanaged
        {
            T[] values = count == UIntPtr.Zero ? Array.Empty<T>() : new T[Count(count)];
            for (int index = 0; index < values.Length; index++) values[index] = read(((TNative*)items)[index]);
            return values;
        }

        /// <summary>Only a predicate gets entities, and its world has their ids.</summary>
        internal static AnyValue Value(in NativeValue native, World world = null) => new AnyValue
        {
            Kind = native.Kind,
            Flag = native.Flag != 0,
            Number = native.Number,
            Text = native.Kind == AnyValueKind.Entity ? world.Name(native.Text)
                : native.Kind == AnyValueKind.Text ? Text(native.Text)
                : "",
            Entity = native.Entity,
            Handle = native.HasHandle != 0 ? native.Handle : (ulong?)null,
        };
    }
}
