import { type Brief, type Job, perform } from ".";

interface Request {
  readonly job: Job;
  readonly brief: Brief<Job>;
}

addEventListener("message", ({ data: { job, brief } }: MessageEvent<Request>) => {
  perform(job, brief).then((report) => postMessage(report), reportError);
});
