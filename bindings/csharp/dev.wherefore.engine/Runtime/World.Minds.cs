using System;
using Wherefore.Interop;
using static Wherefore.Interop.Native;

namespace Wherefore
{
    public sealed unsafe partial class World
    {
        /// <summary>Sets a relation. Strength is 0 to 1 and polarity -1 to 1; by default, the kind's.</summary>
        public void Relate(Entity from, string kind, Entity to, float? strength = null, float? polarity = null)
        {
            using var arguments = Arguments.Begin();
            var relation = new NativeRelation
            {
                Size = (UIntPtr)sizeof(NativeRelation),
                Kind = arguments.Text(kind),
                From = from,
                To = to,
                Strength = strength,
                Polarity = polarity,
            };
            Check(wherefore_relate(Handle, &relation));
        }

        /// <summary>Adds from -2 to 2 to a tally in an opinion, because of a tally from content or a clause.</summary>
        public void Nudge(Entity holder, Entity target, float amount, string because = null)
        {
            using var arguments = Arguments.Begin();
            Check(wherefore_nudge(Handle, (uint)holder, (uint)target, amount, arguments.Text(because)));
        }

        /// <summary>How the holder regards the target, from -1 to 1.</summary>
        public float Opinion(Entity holder, Entity target)
        {
            Check(wherefore_opinion(Handle, (uint)holder, (uint)target, out float opinion));
            return opinion;
        }

        /// <summary>The reasons for an opinion, weightiest first. Their amounts add up to it.</summary>
        public Reason[] Explain(Entity holder, Entity target) =>
            Replies.Reasons(wherefore_explain(Handle, (uint)holder, (uint)target, out IntPtr reply), reply);

        /// <summary>Sets one feeling about an entity, with a strength from 0 to 1. 0 ends it.</summary>
        public void Feel(Entity feeler, string emotion, Entity subject, float strength, News because = News.None)
        {
            using var arguments = Arguments.Begin();
            byte* name = arguments.Text(emotion);
            Check(wherefore_feel(Handle, (uint)feeler, name, (uint)subject, strength, (ulong)because));
        }

        /// <summary>One dimension of what a character feels about an entity, from 0 to 1.</summary>
        public float Felt(Entity feeler, string dimension, Entity subject)
        {
            using var arguments = Arguments.Begin();
            Check(wherefore_felt(Handle, (uint)feeler, arguments.Text(dimension), (uint)subject, out float strength));
            return strength;
        }

        /// <summary>
        /// A mood as blend shapes, 0 to 1, and posture, -1 to 1, in the order of <see cref="Names"/>.
        /// </summary>
        public void Express(Entity feeler, Span<float> blendShapes, Span<float> posture)
        {
            if (blendShapes.Overlaps(posture)) throw new ArgumentException("blendShapes and posture overlap");
            var (shapeCount, postureCount) = ((UIntPtr)blendShapes.Length, (UIntPtr)posture.Length);
            fixed (float* shapes = blendShapes, values = posture)
                Check(wherefore_express(Handle, (uint)feeler, shapes, shapeCount, values, postureCount));
        }

        /// <summary>What a character feels most, in the first person. It keeps secrets, and may be empty.</summary>
        public string Bubble(Entity feeler) =>
            Replies.Text(wherefore_bubble(Handle, (uint)feeler, out IntPtr reply), reply);

        /// <summary>Compiles a condition, such as <c>likes(me, other)</c>.</summary>
        public Condition Compile(string source)
        {
            using var arguments = Arguments.Begin();
            Check(wherefore_condition_new(Handle, arguments.Text(source), out ConditionHandle condition));
            return new Condition(condition);
        }

        /// <summary>Whether it holds, from what <paramref name="me"/> may know. With nobody it is all-seeing.</summary>
        public bool Holds(Condition condition, Entity me = Entity.Nobody, Entity other = Entity.Nobody)
        {
            if (condition == null) throw new ArgumentNullException(nameof(condition));
            Check(wherefore_holds(Handle, condition.Handle, (uint)me, (uint)other, out byte holds));
            return holds != 0;
        }

        /// <summary>As <see cref="Holds"/>, but gives each distinct match.</summary>
        public Role[][] Find(Condition condition, Entity me = Entity.Nobody, Entity other = Entity.Nobody)
        {
            if (condition == null) throw new ArgumentNullException(nameof(condition));
            int status = wherefore_find(Handle, condition.Handle, (uint)me, (uint)other, out IntPtr reply);
            return Replies.Rows(status, reply);
        }
    }
}
