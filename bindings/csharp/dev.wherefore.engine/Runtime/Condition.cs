using System;
using Wherefore.Interop;

namespace Wherefore
{
    /// <summary>A condition from <see cref="World.Compile"/>.</summary>
    public sealed class Condition : IDisposable
    {
        internal readonly ConditionHandle Handle;

        internal Condition(ConditionHandle handle) => Handle = handle;

        /// <summary>Frees it.</summary>
        public void Dispose() => Handle.Dispose();
    }
}
