// Encodes frames with WebCodecs into an MP4 or a WebM file.

import {
  BufferTarget,
  Mp4OutputFormat,
  Output,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
  getFirstEncodableVideoCodec,
} from "mediabunny";

/**
 * @param {VideoSettings} settings
 * @returns {Promise<VideoFileEncoder | undefined>} Nothing if the browser cannot encode this format at this size.
 */
export async function createEncoder({ format, width, height, framesPerSecond, bitRate: bitrate }) {
  // Many players cannot show an MP4 that holds anything but H.264.
  const codec = await getFirstEncodableVideoCodec(format === "mp4" ? ["avc"] : ["vp9", "vp8"], {
    width,
    height,
    bitrate,
  });
  if (!codec) return undefined;
  const target = new BufferTarget();
  const container =
    format === "mp4" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format: container, target });
  const source = new VideoSampleSource({ codec, bitrate, contentHint: "detail" });
  output.addVideoTrack(source, { frameRate: framesPerSecond });
  await output.start();

  let frameCount = 0;
  return {
    async addFrame(pixels) {
      const frame = new VideoFrame(pixels, {
        format: "RGBX",
        codedWidth: width,
        codedHeight: height,
        timestamp: 0,
      });
      const sample = new VideoSample(frame, {
        timestamp: frameCount++ / framesPerSecond,
        duration: 1 / framesPerSecond,
      });
      await source.add(sample).finally(() => sample.close());
    },
    async finish() {
      await output.finalize();
      return new Uint8Array(target.buffer ?? new ArrayBuffer(0));
    },
    cancel() {
      output.cancel().catch(() => {});
    },
  };
}
