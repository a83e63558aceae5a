using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Wherefore.Interop
{
    /// <summary>IL2CPP looks for an attribute of this name on a method that native code calls.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }

    /// <summary>
    /// One of the game's predicates. Its world keeps it alive, and the library holds it weakly, so that a predicate
    /// which refers to its world does not keep that from being collected.
    /// </summary>
    internal sealed unsafe class Predicate
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate double Callback(IntPtr context, IntPtr arguments, UIntPtr count);

        private static readonly Callback Kept = Invoke;
        internal static readonly IntPtr Entry = Marshal.GetFunctionPointerForDelegate(Kept);

        [ThreadStatic] private static AnyValue[] operands;
        [ThreadStatic] private static ExceptionDispatchInfo thrown;

        private readonly World world;
        private readonly GamePredicate function;
        internal readonly IntPtr Context;

        internal Predicate(World world, GamePredicate function)
        {
            (this.world, this.function) = (world, function);
            Context = GCHandle.ToIntPtr(world.Handle.Keep(GCHandle.Alloc(this, GCHandleType.Weak)));
        }

        /// <summary>An exception cannot pass through the library, so it waits here until the call has returned.</summary>
        internal static void ThrowIfOneDid()
        {
            ExceptionDispatchInfo waiting = thrown;
            thrown = null;
            waiting?.Throw();
        }

        [MonoPInvokeCallback(typeof(Callback))]
        private static double Invoke(IntPtr context, IntPtr arguments, UIntPtr count)
        {
            try
            {
                if (thrown != null || !(GCHandle.FromIntPtr(context).Target is Predicate own)) return double.NaN;
                int length = (int)count;
                if (operands == null || operands.Length < length) operands = new AnyValue[Math.Max(length, 16)];
                for (int index = 0; index < length; index++)
                    operands[index] = Results.Value(((NativeValue*)arguments)[index], own.world);
                return own.function(new ArraySegment<AnyValue>(operands, 0, length));
            }
            catch (Exception error)
            {
                thrown = ExceptionDispatchInfo.Capture(error);
                return double.NaN;
            }
        }
    }
}
