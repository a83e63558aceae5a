using System;
using System.Collections.Concurrent;
using System.Runtime.InteropServices;

namespace Wherefore.Interop
{
    /// <summary>Reads the library's text.</summary>
    internal sealed unsafe class Utf8
    {
        private readonly ConcurrentDictionary<long, string> names = new ConcurrentDictionary<long, string>();

        internal static string Read(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

        /// <summary>A world keeps each name at one address, so each becomes a string only once.</summary>
        internal string Name(byte* name) =>
            names.TryGetValue((long)name, out string known) ? known : names.GetOrAdd((long)name, Read(name));
    }
}
